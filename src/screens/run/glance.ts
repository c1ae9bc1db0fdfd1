import { partition, uniqBy } from "es-toolkit";
import type { Enemy } from "../../engine/fight/enemy.js";
import type { Hero } from "../../engine/fight/hero.js";
import { ARENA_SIGNS, ICONS, type Sign } from "../symbols.js";
import { lines, small } from "../text.js";
import { dotted } from "../words/series.js";
import type { ArenaCell } from "./arena-cells.js";
import { conditionSigns, statusSigns } from "./conditions.js";
import { alsoComingText } from "./intents.js";
import { fitted, type Passage, phoneLines } from "./layout.js";
import { cautions, groundSigns, legendOf } from "./legend.js";
import { rulesOf } from "./natures.js";
import { fightTitle, objectiveRule } from "./objective.js";
import { pointedOut } from "./places.js";
import type { FightText, FightView } from "./presentations/presentation.js";
import {
  anyInReach,
  outOfReachText,
  pressesText,
  readiedName,
  readiedText,
  stepAwayText,
  waitingText,
} from "./prompts.js";
import { report } from "./report.js";
import { companionsRow, enemyRow, heroRow } from "./roster.js";
import type { Scene } from "./scene.js";
import { summary } from "./summary.js";

/** The text above a fight's grid: what can't be done without, and then as much more as a phone has room for. */

const USUAL_LINES = 11;
/** A fight's first board has its rules to teach. */
const OPENING_LINES = 13;
const CROWD = 3;

/** Who gets the spare lines, first to last. */
const CLAIMS = ["asked", "tags", "coming", "things", "report", "rules", "mine", "ability", "signs", "names"] as const;

function passage(claim: (typeof CLAIMS)[number], brief: string, ...fuller: (() => string)[]): Passage {
  return { brief, fuller, rank: CLAIMS.indexOf(claim) };
}

function lastRound(scene: Scene): Passage {
  const { recent } = scene.run;
  return passage(
    "report",
    summary(scene, recent, "outcome"),
    () => report(scene, recent, Number.POSITIVE_INFINITY),
    () => summary(scene, recent, "effects"),
    () => summary(scene, recent, "causes"),
  );
}

function prompt(scene: Scene, fight: FightView, hero: Hero): Passage {
  const presses = pressesText(scene, fight);
  const line = presses && scene.t("fight.presses", { presses });
  if (!scene.solo) return { brief: waitingText(scene, fight.arena) };
  // Changing ability is the one press that makes no event.
  const claim = scene.viewing.events?.length === 0 ? "asked" : "ability";
  if (!anyInReach(fight))
    return passage(claim, lines(outOfReachText(scene, hero, "brief"), line), () =>
      lines(outOfReachText(scene, hero, "full"), line),
    );
  const brief = scene.t("fight.readied-presses", { ability: readiedName(scene, hero), presses });
  return passage(claim, brief, () => lines(readiedText(scene, hero), line));
}

function introduction(scene: Scene, enemy: Enemy): Passage {
  return passage("rules", "", () => {
    const rules = rulesOf(scene, enemy);
    return small(rules && `${enemy.symbol} ${rules}`);
  });
}

function spoilHint(scene: Scene, { arena }: FightView): Passage {
  const atHero = ({ intent }: Enemy): boolean => arena.heroes.some(({ id }) => id === intent?.target);
  const enemies = pointedOut(arena.enemies, (enemy) => enemy.spoilable && atHero(enemy));
  return passage("mine", "", () => small(enemies && scene.t("fight.spoil", { enemies })));
}

/** Names for the terrain and statuses; and the rules of what the viewer suffers or, as a fight begins, of them all. */
function smallPrint(scene: Scene, { arena, justMet }: FightView, cells: readonly ArenaCell[], hero: Hero): Passage[] {
  const { death, last, lastThreat } = ARENA_SIGNS;
  const statuses = [...arena.party, ...arena.enemies].flatMap((one) => statusSigns(scene, one));
  const ground = groundSigns(scene, arena, cells).filter((sign) => ![death, last, lastThreat].includes(sign));
  const signs = [...ground, ...uniqBy(statuses, ({ emoji }) => emoji)];
  const [things, plain] = partition(signs, ({ name }) => name !== undefined);
  const own = scene.solo ? conditionSigns(scene, hero) : [];
  const others = things.filter((sign) => !own.some(({ emoji }) => emoji === sign.emoji));
  const byName = ({ emoji, name, meaning }: Sign): Sign => ({ emoji, meaning: name ?? meaning });
  const explaining = (some: readonly Sign[], rest: readonly Sign[]): string =>
    lines(...some.map((sign) => legendOf(scene, [sign])), legendOf(scene, rest.map(byName)));
  return [
    {
      ...passage("things", "", () => explaining([], things)),
      further: passage("mine", "", ...(justMet ? [() => explaining([...own, ...others], [])] : []), () =>
        explaining(own, others),
      ),
    },
    passage("signs", "", () => legendOf(scene, plain)),
  ];
}

export function glance(scene: Scene, fight: FightView, cells: readonly ArenaCell[]): FightText {
  const { arena, justMet, personal } = fight;
  const hero = arena.hero(scene.hero.seat);
  const strangers = justMet ? uniqBy(arena.enemies, ({ species, state }) => dotted(species?.id, ...state.elites)) : [];
  const above: Passage[] = [
    { brief: fightTitle(scene, "brief") },
    lastRound(scene),
    { brief: justMet ? objectiveRule(scene) : "" },
    ...arena.heroes.map((one) => ({ brief: heroRow(scene, one) })),
    passage("names", companionsRow(scene, arena, false), () => companionsRow(scene, arena, true)),
    ...arena.enemies.map((enemy) =>
      passage("tags", enemyRow(scene, enemy, "vital"), () => enemyRow(scene, enemy, "all")),
    ),
    passage("coming", "", () => (scene.solo ? alsoComingText(scene, hero) : "")),
    prompt(scene, fight, hero),
    { brief: scene.solo ? stepAwayText(scene, fight, hero) : "" },
  ];
  // On a crowded board the strangers' rules don't fit, so its first round says where they are.
  const crowded = strangers.length >= CROWD && scene.t("fight.rules-in-look", { look: ICONS.look });
  const below: Passage[] = [
    { brief: cautions(scene, cells, personal, crowded) },
    ...strangers.map((enemy) => introduction(scene, enemy)),
    spoilHint(scene, fight),
    ...smallPrint(scene, fight, cells, hero),
  ];
  const texts = fitted([...above, ...below], justMet ? OPENING_LINES : USUAL_LINES, phoneLines);
  return { text: lines(...texts.slice(0, above.length)), legend: lines(...texts.slice(above.length)) };
}
