// What the address in `?url=` points at, and where the files that its map names may lie.

import { UserError } from "../base/errors.ts";
import { folderOf } from "../base/paths.ts";

export interface Remote {
  url: URL;
  /** The project's root: no request goes above it. */
  root: URL;
  /** A repository's paths nearly all start from its root, so that is tried first. */
  isRepository: boolean;
}

const GITHUB_ZIP =
  "GitHub does not let other sites fetch its zip downloads. Download the zip and drop it on this page, " +
  "or use the address of a .cub file in the repository.";

/** Where an address really points. Throws if nothing can be fetched from there. */
export function locate(address: string, base?: string): Remote {
  let url: URL;
  try {
    url = new URL(address, base);
  } catch {
    throw new UserError(`“${address}” is not a web address.`);
  }
  if (!/^https?:$/.test(url.protocol))
    throw new UserError("A map's address must start with https:// or http://.");
  if (url.username || url.password)
    throw new UserError("A map's address cannot hold a user name or password.");
  url.hash = "";
  if (/^(www\.|codeload\.)?github\.com$/.test(url.hostname)) {
    const [, repository, file] = /^(\/[^/]+\/[^/]+)\/(?:blob|raw)(\/.+)/.exec(url.pathname) ?? [];
    if (!file) throw new UserError(GITHUB_ZIP);
    url = new URL(`https://raw.githubusercontent.com${repository}${file}`);
  }
  const repository =
    url.hostname === "raw.githubusercontent.com" &&
    /^\/[^/]+\/[^/]+\/(refs\/(heads|tags)\/)?[^/]+\//.exec(url.pathname)?.[0];
  return { url, root: new URL(repository || "/", url), isRepository: Boolean(repository) };
}

/** The path that a fetched file has in the project. */
export function projectPath({ root }: Remote, url: URL): string {
  const path = url.pathname.slice(root.pathname.length);
  const parts = new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get("path") ?? "";
  return parts
    .split("/")
    .filter((part) => !/^\.{0,2}$/.test(part))
    .join("/")
    .normalize();
}

const encodePath = (path: string) => path.split(/[/\\]/).filter(Boolean).map(encodeURIComponent).join("/");

/** Another file of the same project, by its path there. */
export function remoteAt(remote: Remote, path: string): Remote {
  const isSame = folderOf(path) === folderOf(projectPath(remote, remote.url));
  // The address may spell its folder in a way that the path has lost, such as with decomposed accents.
  return isSame ? remote : { ...remote, url: new URL(remote.root.href + encodePath(path)) };
}

/** Where a path that the map names may lie, likeliest first. */
export function candidates(remote: Remote, path: string): URL[] {
  const { url, root } = remote;
  const relative = encodePath(path);
  const folders = [...url.pathname.matchAll(/\//g)].map(({ index }) => url.pathname.slice(0, index + 1));
  const bases = [...(remote.isRepository ? [root.pathname] : []), ...folders.reverse()];
  const places = bases
    .filter((folder) => folder.startsWith(root.pathname))
    .map((folder) => new URL(url.origin + folder + relative).href);
  return [...new Set(places)].filter((place) => place.startsWith(root.href)).map((place) => new URL(place));
}
