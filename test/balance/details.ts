import { countBy, groupBy, meanBy, uniq } from "es-toolkit";
import type { Content } from "../../src/engine/content.js";
import type { Counts, FightRecord } from "./fight-log.js";
import { isInstant, percent, percentOf, shares, winRate } from "./figures.js";
import type { RunRecord } from "./record.js";
import { markdown } from "./table.js";

/** Runs that end before this floor have had few picks, and would make every prize look good. */
const LATE = 6;
const LONGEST_LIST = 24;

function listed(all: readonly Counts[]): string {
  return shares(all)
    .slice(0, LONGEST_LIST)
    .map(([name, share]) => `${name} ${share.toFixed(0)}%`)
    .join(", ");
}

function fightTable(title: string, fights: FightRecord[], namesOf: (fight: FightRecord) => string[]): string {
  const names = uniq(fights.flatMap(namesOf)).sort();
  const body = names.map((name) => {
    const own = fights.filter((fight) => namesOf(fight).includes(name));
    return [
      name,
      String(own.length),
      meanBy(own, ({ rounds }) => rounds).toFixed(1),
      percent(percentOf(own, isInstant)),
      percent(100 * meanBy(own, ({ wounds }) => wounds)),
      percent(percentOf(own, ({ won }) => !won)),
    ];
  });
  return markdown([title, "Fights", "Rounds", "Won in one", "HP lost", "Lost"], body);
}

function roleTable(runs: readonly RunRecord[]): string {
  const body = Object.entries(groupBy(runs, ({ role }) => role)).map(([role, own]) => [
    role,
    String(own.length),
    percent(winRate(own)),
    percent(
      100 *
        meanBy(
          own.flatMap(({ fights }) => fights),
          ({ wounds }) => wounds,
        ),
    ),
    percent(
      percentOf(
        own.flatMap(({ fights }) => fights),
        isInstant,
      ),
    ),
    listed(own.map(({ attacks }) => attacks)),
  ]);
  return markdown(["Role", "Runs", "Won", "HP lost in a fight", "Fights won in one", "Attacks"], body.sort());
}

function prizeTable(runs: readonly RunRecord[], content: Content): string {
  const late = runs.filter(({ depth }) => depth >= LATE);
  const body = [...content.relics.keys(), ...content.boons.keys()].flatMap((id) => {
    const own = late.filter(({ prizes }) => prizes.includes(id));
    return own.length > 0 ? [[id, percent((100 * own.length) / late.length), percent(winRate(own))]] : [];
  });
  return markdown([`Held from floor ${LATE}`, "Runs", "Won"], body);
}

/** For tuning: where these runs ended and by what, and how each thing in them fared. */
export function detailsOf(runs: readonly RunRecord[], content: Content): string {
  const fights = runs.flatMap((run) => run.fights);
  const lost = runs.filter(({ won }) => !won);
  const act = ({ depth }: FightRecord): string => `floors ${depth - ((depth - 1) % 3)}+`;
  return [
    `Runs end on: ${listed([countBy(lost, ({ depth }) => `floor ${depth}`)])}`,
    `Runs end by: ${listed([countBy(lost, ({ killer }) => killer ?? "giving up")])}`,
    `A winner has ${meanBy(
      runs.filter(({ won }) => won),
      ({ prizes }) => prizes.filter((id) => content.relics.has(id)).length,
    ).toFixed(1)} relics.`,
    `Damage to enemies: ${listed(runs.map(({ dealt }) => dealt))}`,
    fightTable("Floor", fights, ({ depth, kind }) => [`${depth} ${kind}`]),
    fightTable("Objective", fights, ({ objective }) => [objective]),
    fightTable("Species or elite", fights, (fight) =>
      (fight.kind === "boss" ? fight.foes.slice(0, 1) : fight.foes).map((foe) => `${act(fight)} ${foe}`),
    ),
    roleTable(runs),
    prizeTable(runs, content),
  ].join("\n\n");
}
