// Takes the place of #catalogue in a published game, which has no built-in maps, and only the art that it uses.

import { PUBLISHED_ID, type Published } from "../builtin/published.ts";
import { byId } from "../ui/dom.ts";

export const published: Published = JSON.parse(byId(PUBLISHED_ID).textContent ?? "");

export const { title: publishedTitle, engineSize, art: packages } = published;
export const hero = "";
export const maps = [];
