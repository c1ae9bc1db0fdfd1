import { partition } from "es-toolkit";
import type { Character } from "../../engine/fight/character.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import { ICONS } from "../symbols.js";
import { lines, small } from "../text.js";
import { sentences } from "../words/series.js";
import type { ArenaCell } from "./arena-cells.js";
import { statusSigns } from "./conditions.js";
import { twistLines } from "./holdings.js";
import { alsoComingText, intentText } from "./intents.js";
import { fitted, lengthOf, MESSAGE_ROOM, type Passage } from "./layout.js";
import { cautions, groundSigns, legendOf } from "./legend.js";
import { natureOf } from "./natures.js";
import { fightTitle, objectiveRule } from "./objective.js";
import type { FightText, FightView } from "./presentations/presentation.js";
import { anyInReach, outOfReachText, pressesText, readiedText, waitingText } from "./prompts.js";
import { report } from "./report.js";
import { exitsText, roomText } from "./rooms.js";
import { companionsRow, enemyName, enemyRow, heroRow } from "./roster.js";
import type { Scene } from "./scene.js";
import { summary } from "./summary.js";

/** The whole account of a fight: every blow of the last turn, every attack to come, and every rule on the board. */

/** Blow by blow, unless even a whole message has no room for that. */
export function everyBlow(scene: Scene): Passage {
  const { recent } = scene.run;
  return {
    brief: summary(scene, recent, "outcome"),
    fuller: [() => report(scene, recent, Number.POSITIVE_INFINITY), () => summary(scene, recent, "causes")],
  };
}

export function roomAndExits(scene: Scene): Passage {
  return { brief: "", fuller: [() => lines(roomText(scene, false), exitsText(scene))], rank: 2 };
}

export function standingRules(scene: Scene): Passage {
  return { brief: "", fuller: [() => twistLines(scene)], rank: 1 };
}

function statusLines(scene: Scene, character: Character): string {
  const { ward, isDead } = character;
  return lines(
    ward > 0 && !isDead && small(`${ICONS.ward}\u00a0${scene.t("fight.absorbs", { ward })}`),
    ...statusSigns(scene, character).map((sign) => legendOf(scene, [sign])),
  );
}

function withStatuses(scene: Scene, row: string, bearers: readonly Character[]): Passage {
  return { brief: row, fuller: [() => lines(row, ...bearers.map((one) => statusLines(scene, one)))], rank: 1 };
}

function enemyInFull(scene: Scene, enemy: Enemy): Passage {
  const intent = (): string => lines(enemyName(scene, enemy), `╰ ${intentText(scene, enemy.arena, enemy)}`);
  return {
    brief: enemyRow(scene, enemy, "vital"),
    fuller: [() => lines(intent(), small(natureOf(scene, enemy)), statusLines(scene, enemy))],
    rank: 1,
  };
}

export function account(scene: Scene, fight: FightView, cells: readonly ArenaCell[]): FightText {
  const { t, content, presentation } = scene;
  const { arena } = fight;
  const hero = arena.hero(scene.hero.seat);
  const presses = pressesText(scene, fight, "with guard");
  const acting = arena.waiting.includes(hero);
  const above: Passage[] = [
    { brief: fightTitle(scene, "full") },
    everyBlow(scene),
    { brief: objectiveRule(scene) },
    ...arena.heroes.map((one) => withStatuses(scene, heroRow(scene, one), [one])),
    withStatuses(scene, companionsRow(scene, arena, true), arena.companions),
    ...arena.enemies.map((enemy) => enemyInFull(scene, enemy)),
    {
      brief: lines(
        alsoComingText(scene, hero),
        !scene.solo && waitingText(scene, arena),
        acting &&
          sentences(
            anyInReach(fight) ? readiedText(scene, hero) : outOfReachText(scene, hero, "full"),
            t("fight.daring", { daring: content.tuning.daring, wording: presentation.wording }),
          ),
        presses && t("fight.presses", { presses }),
      ),
    },
    roomAndExits(scene),
  ];
  const [things, plain] = partition(groundSigns(scene, arena, cells), ({ name }) => name !== undefined);
  const below: Passage[] = [
    { brief: cautions(scene, cells, true) },
    ...things.map((sign) => ({ brief: "", fuller: [() => legendOf(scene, [sign])], rank: 1 })),
    standingRules(scene),
    { brief: lines(legendOf(scene, plain), small(sentences(t("fight.row-key"), t("fight.place-key")))) },
  ];
  const texts = fitted([...above, ...below], MESSAGE_ROOM, lengthOf);
  return { text: lines(...texts.slice(0, above.length)), legend: lines(...texts.slice(above.length)) };
}
