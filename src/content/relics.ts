import type { Thing } from "../engine/content.js";

/** Things that change a rule, weigh nothing, and last for the run. */
export const RELICS: Thing[] = [];
