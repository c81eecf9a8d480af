// Written by tools/site/catalogue.js. A published game has player/catalogue.ts in its place.
// Addresses start from the page's folder.
declare module "#catalogue" {
  /** The bytes of engine.wasm, for a progress bar: a server that compresses it does not say. */
  export const engineSize: number;
  /** Empty on cubcast's own site. */
  export const publishedTitle: string;
  export const hero: string;
  export const maps: {
    name: string;
    title: string;
    episode: "campus" | "medina" | "tide" | "plain" | "arena";
    par: number;
    picture: string;
    /** Indexes into `packages`. */
    packages: number[];
  }[];
  export const packages: import("./package.ts").PackageListing[];
  /** The files of web/player.html, which every published game has. */
  export const player: import("./package.ts").PackageListing;
}
