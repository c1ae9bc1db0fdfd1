import type { Cause } from "../engine/behaviour.js";
import type { Attack, Boss, Terrain } from "../engine/content.js";
import { attack, boss, phase } from "../engine/define.js";
import { summon } from "../engine/fight/effects.js";
import { SHAPES, type Shape } from "../engine/fight/shapes.js";
import { ALL_POINTS, type Point } from "../engine/geometry.js";
import { fumes, ignites, kindles, poisons, roots, slicks, spins, wounds } from "./riders.js";
import { EGG } from "./species/minions.js";
import { BURNING } from "./statuses.js";
import { drags, pushes, summons } from "./techniques.js";
import { BARREL, FIRE, GAS, ICE, OIL, PIT, SPIKES, strew, WATER, WEB } from "./terrain.js";
import { undying } from "./traits.js";

const [SECOND, THIRD] = [66, 33];
const CENTRE: Point = { x: 3, y: 3 };
const LIGHT = [50, 70] as const;
const AIMED = [90, 110] as const;
const HARD = [150, 170] as const;
const BRUTAL = [200, 220] as const;

/** Lays terrain on the empty cells of a shape about the middle of the arena; with `most`, on some of them. */
function cover(cause: Cause, terrain: Terrain, shape: Shape, most?: number): void {
  const { arena } = cause;
  const cells = ALL_POINTS.filter((cell) => SHAPES[shape](cell, CENTRE, CENTRE) && arena.isFree(cell));
  strew(cause, terrain, arena.random.sample(cells, cells.length), most);
}

function move(id: string, shape: Shape, roll: Attack["roll"], ...traits: NonNullable<Attack["traits"]>): Attack {
  return attack(id, { shape, roll, traits });
}

const RISING_TIDE = move("rising-tide", "rows", LIGHT);
const EVIL_EYE = move("evil-eye", "aim", AIMED, summons("bog-toad"));
const BOIL_OVER = move("boil-over", "wide", HARD);
const SCALD = attack("scald", { shape: "ring", through: WATER.id, roll: HARD });

const ANTLERS = move("antlers", "lane", HARD, pushes(2));
const TRAMPLE = move("trample", "wide", LIGHT, pushes(1));
const BELLOW = move("bellow", "far", HARD);

const DECREE = move("royal-decree", "cross", HARD);
const DANSE = move("danse-macabre", "checker", LIGHT, summons("skeleton"));
const BEHEADING = move("beheading", "ring", BRUTAL);
const PROCESSION = move("procession", "columns", LIGHT);
const BANISHMENT = move("banishment", "cone", HARD, pushes(2));

const SHROUD = move("shroud", "burst", LIGHT, spins(4));
const REEL = move("reel-in", "aim", AIMED, drags(3));
const KISS = move("widows-kiss", "wide", HARD, poisons());
const PLUCK = attack("pluck", { shape: "ring", through: WEB.id, roll: HARD, traits: [roots()] });

const ERUPTION = move("eruption", "wide", HARD);
const RING_OF_FIRE = move("ring-of-fire", "edge", HARD, summons("imp"));
const METEOR = move("meteor", "burst", BRUTAL, kindles(2));
const CINDER_RAIN = move("cinder-rain", "checker", LIGHT);

const GRAPESHOT = move("grapeshot", "lane", HARD, pushes(1));
const FUSE = move("lit-fuse", "cross", LIGHT, ignites());
const MORTAR = move("mortar", "burst", BRUTAL, slicks(3));

export const BOSSES: Boss[] = [
  boss("mire-hag", {
    emoji: "🧞",
    act: 0,
    hp: 44,
    damage: 2,
    perks: { heavy: 1 },
    ignores: [GAS.ref],
    habitat: WATER.id,
    pattern: [RISING_TIDE, EVIL_EYE, BOIL_OVER],
    phases: [
      phase("high-water", {
        below: SECOND,
        pattern: [SCALD, EVIL_EYE, RISING_TIDE],
        begin: (cause) => cover(cause, WATER, "edge"),
      }),
      phase("foul-brew", {
        below: THIRD,
        pattern: [SCALD, move("ladleful", "burst", HARD, fumes(2))],
        begin: (cause) => cover(cause, GAS, "middle", 4),
      }),
    ],
  }),
  boss("fen-stag", {
    emoji: "🫎",
    act: 0,
    hp: 41,
    damage: 1.35,
    stride: 2,
    perks: { heavy: 1 },
    habitat: SPIKES.id,
    pattern: [ANTLERS, BELLOW, TRAMPLE],
    phases: [
      phase("thorn-hedge", {
        below: SECOND,
        pattern: [ANTLERS, TRAMPLE],
        begin: (cause) => cover(cause, SPIKES, "edge", 7),
      }),
      phase("wild-hunt", {
        below: THIRD,
        pattern: [move("goring", "cone", HARD, wounds()), BELLOW, ANTLERS],
        begin(cause) {
          cover(cause, SPIKES, "saltire", 3);
          summon(cause, "boar", cause.self);
        },
      }),
    ],
  }),
  boss("bone-king", {
    emoji: "🤴",
    act: 1,
    hp: 34,
    damage: 2.1,
    perks: { heavy: 1 },
    traits: [undying()],
    pattern: [DECREE, DANSE, BEHEADING, PROCESSION],
    phases: [
      phase("cold-court", {
        below: SECOND,
        pattern: [BANISHMENT, DANSE, DECREE],
        begin: (cause) => cover(cause, ICE, "cross"),
      }),
      phase("open-graves", {
        below: THIRD,
        pattern: [BANISHMENT, PROCESSION, BEHEADING],
        begin: (cause) => cover(cause, PIT, "edge", 5),
      }),
    ],
  }),
  boss("silk-widow", {
    emoji: "👰",
    act: 1,
    hp: 43,
    damage: 2,
    perks: { heavy: 1 },
    ignores: [WEB.ref],
    habitat: WEB.id,
    pattern: [SHROUD, REEL, KISS],
    phases: [
      phase("wedding-veil", {
        below: SECOND,
        pattern: [PLUCK, SHROUD, KISS],
        begin: (cause) => cover(cause, WEB, "saltire"),
      }),
      phase("the-children", {
        below: THIRD,
        pattern: [REEL, PLUCK],
        begin(cause) {
          for (const x of [1, 3, 5]) summon(cause, EGG.id, { x, y: 1 });
        },
      }),
    ],
  }),
  boss("furnace-heart", {
    emoji: "🌋",
    act: 2,
    hp: 43,
    damage: 2.1,
    perks: { heavy: 1 },
    stride: 0,
    ignores: [BURNING.ref, FIRE.ref],
    habitat: FIRE.id,
    pattern: [ERUPTION, RING_OF_FIRE, METEOR, CINDER_RAIN],
    phases: [
      phase("burst-pipes", {
        below: SECOND,
        pattern: [METEOR, RING_OF_FIRE, ERUPTION],
        begin: (cause) => cover(cause, OIL, "cross"),
      }),
      phase("meltdown", {
        below: THIRD,
        pattern: [CINDER_RAIN, move("white-heat", "middle", BRUTAL)],
        begin: (cause) => cover(cause, FIRE, "edge", 9),
      }),
    ],
  }),
  boss("quartermaster", {
    emoji: "🧑‍🏭",
    act: 2,
    hp: 51,
    damage: 2,
    perks: { heavy: 1 },
    habitat: BARREL.id,
    pattern: [GRAPESHOT, MORTAR, FUSE],
    phases: [
      phase("fresh-stock", {
        below: SECOND,
        pattern: [FUSE, GRAPESHOT, MORTAR],
        begin: (cause) => cover(cause, BARREL, "checker", 4),
      }),
      phase("closing-down", {
        below: THIRD,
        pattern: [move("broadside", "rows", HARD, ignites()), FUSE],
        begin(cause) {
          cover(cause, BARREL, "edge", 3);
          summon(cause, "powder-beetle", cause.self);
        },
      }),
    ],
  }),
];
