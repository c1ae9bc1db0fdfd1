import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { afflict, deepened, hurt, spend, summon } from "../../engine/fight/effects.js";
import { touches } from "../../engine/geometry.js";
import { FERRET, SCARECROW, SHADE } from "../helpers.js";
import { EXPOSED } from "../statuses.js";
import { hasFriends } from "./suits.js";

const build = "pack";
const COLLAR_BLAST = 5;
const CROOK = { each: 25, alone: 20 };

export const PACK_RELICS: Relic[] = [
  relic("ferret-basket", { build, emoji: "🧺", onFightStart: (cause) => summon(cause, FERRET.id, cause.self) }),
  relic("grave-dirt", {
    build,
    emoji: "⚱️",
    limit: "fight",
    onKill(cause, victim) {
      spend(cause);
      summon(cause, SHADE.id, victim);
    },
  }),
  relic("bundle-of-straw", {
    build,
    emoji: "🌾",
    limit: "fight",
    onStruck(cause, attacker) {
      spend(cause);
      summon(cause, SCARECROW.id, attacker);
    },
  }),
  relic("hunting-horn", {
    build,
    emoji: "🎺",
    suits: hasFriends,
    beforeAttack(cause, { target }) {
      if (cause.self.friends.some((friend) => touches(friend, target))) afflict(cause, target, EXPOSED.id);
    },
  }),
  relic("powder-collar", {
    build,
    emoji: "🧷",
    suits: hasFriends,
    onFriendDeath(cause, friend) {
      const near = cause.self.opponents.filter((enemy) => touches(enemy, friend));
      for (const enemy of near) hurt(cause, enemy, deepened(cause.arena, COLLAR_BLAST));
    },
  }),
  relic("shepherds-crook", {
    build,
    emoji: "🦯",
    suits: hasFriends,
    numbers: CROOK,
    extraPercent: ({ self }) => self.friends.length * CROOK.each || -CROOK.alone,
  }),
];
