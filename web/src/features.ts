// The parts of the page that load on demand.

import type { Features } from "./shell/shell.ts";

export const features: Features = {};
