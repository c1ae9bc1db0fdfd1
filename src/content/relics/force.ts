import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { afflict, tell } from "../../engine/fight/effects.js";
import { Enemy } from "../../engine/fight/enemy.js";
import { heading, toward } from "../../engine/geometry.js";
import { confuses } from "../riders.js";
import { EXPOSED } from "../statuses.js";
import { pushes } from "../techniques.js";
import { SPIKES, strew } from "../terrain.js";

const build = "force";

export const FORCE_RELICS: Relic[] = [
  relic("gale-feather", { build, emoji: "🪶", refit: { of: "ranged", traits: [pushes(1)] } }),
  relic("rams-horn", {
    build,
    emoji: "📯",
    perks: { shove: 1 },
    onSlam: (cause, victim) => afflict(cause, victim, EXPOSED.id),
  }),
  relic("church-bell", {
    build,
    emoji: "🔔",
    onSlam(cause, victim) {
      if (victim.isDead || !(victim instanceof Enemy) || !victim.intent) return;
      victim.interrupt();
      tell({ ...cause, by: "trait.stuns" }, victim);
    },
  }),
  relic("puppet-strings", { build, emoji: "🧵", traits: [confuses()] }),
  relic("bag-of-nails", {
    build,
    emoji: "🧰",
    ignores: [SPIKES.ref],
    onRoundEnd(cause) {
      const behind = cause.self.opponents.map((enemy) => toward(enemy, heading(cause.self, enemy)));
      strew(
        cause,
        SPIKES,
        behind.filter((cell) => cause.arena.isFree(cell)),
        2,
      );
    },
  }),
  relic("millstone", {
    build,
    emoji: "🛞",
    perks: { stride: -1, heavy: 1, slam: 6 },
    refit: { of: "every", traits: [pushes(1)] },
  }),
];
