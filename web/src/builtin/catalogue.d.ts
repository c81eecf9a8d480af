// Written by tools/site/catalogue.js. Addresses start from the page's folder.
declare module "#catalogue" {
  /** The bytes of engine.wasm, for a progress bar: a server that compresses it does not say. */
  export const engineSize: number;
  export const hero: string;
  export const maps: {
    name: string;
    title: string;
    episode: "campus" | "medina" | "plain";
    par: number;
    picture: string;
    /** Indexes into `packages`. */
    packages: number[];
  }[];
  export const packages: import("./package.ts").PackageListing[];
}
