// Pictures of the kinds that only the browser decodes, such as WebP and SVG.

import { LIMIT_IMAGE_SIDE } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { fileOf } from "../project/project.ts";
import { h } from "../ui/dom.ts";

/** Undefined if the browser cannot decode it either. */
export async function asPng(name: string, bytes: Bytes): Promise<Bytes | undefined> {
  // Browsers tell every other kind by its content.
  const type = /\.svg$/i.test(name) ? "image/svg+xml" : "";
  const image = h("img", { src: URL.createObjectURL(new Blob([bytes], { type })) });
  await image.decode().catch(() => {});
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width === 0) return undefined;
  if (Math.max(width, height) > LIMIT_IMAGE_SIDE)
    throw new UserError(`${name} is too large; the limit is ${LIMIT_IMAGE_SIDE} pixels a side.`);
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return png ? fileOf(png).read() : undefined;
}
