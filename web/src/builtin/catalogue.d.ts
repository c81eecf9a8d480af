// Written by tools/site/catalogue.js. Addresses start from the page's folder.
declare module "#catalogue" {
  export const hero: string;
  export const maps: {
    name: string;
    title: string;
    episode: "campus" | "medina" | "plain";
    par: number;
    picture: string;
    packages: string[];
  }[];
  export const packages: {
    name: string;
    url: string;
    size: number;
    files: [path: string, length: number][];
  }[];
}
