// What a published game's page says of its game, as JSON in the element with this id.

import type { PackageListing } from "./package.ts";

export const PUBLISHED_ID = "published";

export interface Published {
  title: string;
  /** The path of the level that "Play" starts. */
  first: string;
  credits: string[];
  engineSize: number;
  /** The game's own files and the built-in art that it uses, each in the order of the levels. */
  own: PackageListing[];
  art: PackageListing[];
}
