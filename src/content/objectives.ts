import type { Content, Objective } from "../engine/content.js";

export const OBJECTIVES: Objective[] = [
  { id: "rout", met: ({ enemies }) => enemies.length === 0 },
  // A boss's helpers scatter when it falls.
  { id: "behead", met: ({ enemies }) => enemies.every(({ state }) => state.kind !== "boss") },
];

export const USUAL_OBJECTIVES: Content["usualObjectives"] = { ordinary: "rout", warden: "rout", boss: "behead" };
