import type { Refit } from "../engine/behaviour.js";
import type { Thing } from "../engine/content.js";
import { upgrade } from "../engine/define.js";
import { VILLAGER } from "./helpers.js";
import { confuses, dooms, exposes, floods, ignites, kindles, poisons, roots, weakens, wounds } from "./riders.js";
import { bounces, calls, gathers, pushes, reaps, refunds, shelters, shields, sidesteps, stuns } from "./techniques.js";
import { fury, leech } from "./traits.js";

const EMOJI = "⏫";

function changing(id: string, refit: Refit): Thing {
  return upgrade(id, { emoji: EMOJI, refit });
}

/** Four to a role, in the roles' order. None changes a role's second ability, which the alternative may have replaced. */
export const UPGRADES: Thing[] = [
  changing("wide-swing", { of: "rend", traits: [pushes(1)] }),
  upgrade("red-mist", { emoji: EMOJI, traits: [fury(2), leech(4)] }),
  changing("earthshaker", { of: "leap", traits: [stuns()] }),
  changing("bounding", { of: "leap", traits: [refunds(), wounds()] }),

  changing("long-point", { of: "lunge", further: 1 }),
  changing("sawtooth", { of: "lunge", traits: [wounds(), exposes()] }),
  changing("whirling-parry", { of: "riposte", area: "ring", traits: [exposes()] }),
  changing("shield-wall", { of: "physical", traits: [shields(0.75)] }),

  changing("holy-fire", { of: "smite", traits: [ignites()] }),
  changing("oathbound", { of: "smite", traits: [shields(0.5)] }),
  changing("trial-by-all", { of: "challenge", area: "burst" }),
  changing("judgement", { of: "challenge", traits: [stuns(), exposes()] }),

  changing("hit-and-run", { of: "backstab", traits: [sidesteps(1)] }),
  changing("wet-work", { of: "every", traits: [reaps(30)] }),
  changing("vanishing-act", { of: "switch", traits: [refunds(), shields(1)] }),
  changing("smoke-bomb", { of: "switch", area: "burst", traits: [confuses(), exposes()] }),

  changing("wind-palm", { of: "palm", further: 1 }),
  upgrade("iron-palm", { emoji: EMOJI, perks: { slam: 3 } }),
  changing("whirlwind-kick", { of: "kick", area: "reach" }),
  changing("endless-kick", { of: "kick", traits: [refunds()] }),

  changing("forked-spark", { of: "spark", traits: [bounces(50)] }),
  changing("squall", { of: "spark", traits: [floods(1), pushes(1)] }),
  changing("nova", { of: "surge", traits: [ignites(), exposes()] }),
  changing("chain-reaction", { of: "surge", traits: [refunds()] }),

  changing("hoarfrost", { of: "rime", area: "plus" }),
  changing("sticky-fire", { of: "fireball", traits: [kindles(3)] }),
  changing("crushing-depths", { of: "vortex", traits: [roots(), exposes()] }),
  changing("quickened", { of: "vortex", traits: [refunds(), sidesteps(1)] }),

  changing("nightshade", { of: "briar", traits: [poisons()] }),
  changing("thicket", { of: "briar", area: "pierce", further: 1 }),
  upgrade("pack-leader", { emoji: EMOJI, perks: { signatures: 1 } }),
  changing("moon-howl", { of: "call", area: "burst", traits: [weakens()] }),

  changing("sermon", { of: "censure", area: "plus" }),
  changing("anathema", { of: "censure", traits: [dooms()] }),
  changing("cathedral", { of: "sanctuary", traits: [shelters(1.5)] }),
  changing("zeal", { of: "sanctuary", area: "burst", traits: [ignites()] }),

  changing("slow-doom", { of: "doom", traits: [poisons()] }),
  changing("beckoning", { of: "doom", traits: [gathers()] }),
  changing("hungry-hex", { of: "hex", traits: [leech(10), refunds()] }),
  changing("cracked-mirror", { of: "hex", traits: [exposes(), bounces(60)] }),

  changing("heckle", { of: "jeer", traits: [pushes(1)] }),
  changing("running-joke", { of: "jeer", traits: [bounces(30)] }),
  changing("showstopper", { of: "encore", traits: [stuns()] }),
  changing("big-finish", { of: "encore", area: "plus" }),

  changing("rusty-tines", { of: "prod", traits: [poisons()] }),
  changing("haymaker", { of: "prod", area: "pierce" }),
  changing("poachers-lure", { of: "traps", traits: [gathers(), wounds()] }),
  changing("angry-mob", { of: "traps", traits: [calls(VILLAGER.id)] }),
];
