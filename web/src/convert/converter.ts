// The page's side of the converter's worker.

import { type ConvertChoices, type ConvertedImage, LIMIT_IMAGE_SIDE } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { readChecked } from "../project/limits.ts";
import { fileOf } from "../project/project.ts";
import { h } from "../ui/dom.ts";
import type { Answer, Call, ConverterApi } from "./worker.ts";

/** For formats such as WebP. Gives undefined if the browser cannot decode the file either. */
async function asPng(file: File): Promise<Bytes | undefined> {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().catch(() => {});
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width === 0) return undefined;
  if (Math.max(width, height) > LIMIT_IMAGE_SIDE)
    throw new UserError(`The image is too large; the limit is ${LIMIT_IMAGE_SIDE} pixels a side.`);
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return png ? fileOf(png).read() : undefined;
}

export class Converter {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url));
  private readonly notStarted = new Promise<Answer>((resolve) => {
    const failure = "The converter could not be started. Check the connection, and open it again.";
    this.worker.addEventListener("error", () => resolve({ failure }));
  });

  async call<Name extends keyof ConverterApi>(
    name: Name,
    ...values: Parameters<ConverterApi[Name]>
  ): Promise<ReturnType<ConverterApi[Name]>> {
    const { port1, port2 } = new MessageChannel();
    const answered = new Promise<Answer>((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    this.worker.postMessage({ name, values } satisfies Call, [port2]);
    const answer = await Promise.race([answered, this.notStarted]);
    port1.close();
    if ("failure" in answer) throw new UserError(answer.failure);
    return answer.value as ReturnType<ConverterApi[Name]>;
  }

  /** Throws if the file cannot be converted. */
  async convert(file: File, choices: ConvertChoices): Promise<ConvertedImage> {
    let result = await this.call("convert", await readChecked(file.name, fileOf(file)), choices);
    const png = result.browserMayDecode && (await asPng(file));
    if (png) result = await this.call("convert", png, choices);
    if (result.problem) throw new UserError(result.problem);
    return result;
  }

  /** A call under way is never answered. */
  stop(): void {
    this.worker.terminate();
  }
}
