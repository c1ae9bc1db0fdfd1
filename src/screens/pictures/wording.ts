import type { Content } from "../../engine/content.js";
import { BLANK, type Sheet, STATS, type Stat } from "../../engine/sheet/character-sheet.js";
import type { Language } from "../../locales/language.js";
import { dayText } from "../words/dates.js";
import { callings } from "../words/identity.js";
import { enemyName, harmName, nameAt, nameOf } from "../words/names.js";
import { type CharacterFacts, MARKS, type MapFacts, type Mark, type RunFacts, TALLIES, type Tally } from "./facts.js";
import { FEATURES, type Feature } from "./known-floor.js";

/* Every word that is drawn on a picture. */

export interface FrameWords {
  game: string;
  credit: string;
}

export interface Captioned {
  caption: string;
  value: string;
}

/** `plain` stands in where `named`, which may hold a player's own words, can't be drawn. */
export interface Line {
  named: string;
  plain: string;
}

export interface CharacterWords {
  frame: FrameWords;
  name: Line;
  role: string;
  level: string;
  hp: string;
  race: Captioned;
  gender: Captioned;
  job: Captioned;
  stats: Record<Stat, string>;
  signature: Captioned;
}

export interface MapWords {
  frame: FrameWords;
  act: string;
  floor: string;
  legend: Record<Feature | "party" | "sensed", string>;
}

export interface RunWords {
  frame: FrameWords;
  headline: string;
  epilogue: Line;
  setting: Line;
  score: Captioned;
  depth: Captioned;
  tier: Captioned;
  party: { name: Line; rank: string }[];
  descent: string;
  route: string;
  noFights: string;
  marks: Record<Mark, string>;
  tallies: Record<Tally, Captioned>;
}

function table<K extends string, V>(keys: readonly K[], entry: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, entry(key)])) as Record<K, V>;
}

function frameWords(language: Language): FrameWords {
  return { game: language.t("picture.game"), credit: language.t("picture.credit") };
}

function nameLine(language: Language, sheet: Sheet): Line {
  const key = sheet.race === BLANK.race ? "picture.raceless-epithet" : "picture.epithet";
  return { named: sheet.name, plain: language.t(key, callings(language, sheet)) };
}

export function characterWords(language: Language, facts: CharacterFacts): CharacterWords {
  const named = (topic: "race" | "job"): Captioned => ({
    caption: language.t(`picture.label.${topic}`),
    value: callings(language, facts)[topic].text,
  });
  return {
    frame: frameWords(language),
    name: nameLine(language, facts),
    role: callings(language, facts).role.text,
    level: language.t("picture.label.level"),
    hp: language.t("picture.label.hp"),
    race: named("race"),
    gender: {
      caption: language.t("picture.label.gender"),
      value: language.t("picture.gender", { gender: facts.gender }),
    },
    job: named("job"),
    stats: table(STATS, (stat) => language.t(`stat.${stat}.short`)),
    signature: {
      caption: language.t("picture.label.signature"),
      value: nameOf(language, "ability", facts.signature).text,
    },
  };
}

export function mapWords(language: Language, { act, depth }: MapFacts): MapWords {
  return {
    frame: frameWords(language),
    act: nameOf(language, "act", act.id).text,
    floor: language.t("picture.floor", { depth }),
    legend: {
      ...table(FEATURES, (feature) => language.t(`picture.feature.${feature}`)),
      party: language.t("picture.label.party"),
      sensed: language.t("picture.label.sensed"),
    },
  };
}

function epilogue(language: Language, { ending }: RunFacts): Line {
  const same = (text: string): Line => ({ named: text, plain: text });
  if (ending?.how !== "died") return same(language.t(`picture.epilogue.${ending?.how ?? "unfinished"}`));
  if (!ending.killer) return same(language.t("picture.epilogue.harmed", { harm: harmName(language, ending.by) }));
  const attack = nameAt(language, ending.by);
  const killer = enemyName(language, ending.killer, (name) => name);
  return {
    named: language.t("picture.epilogue.died", { killer, attack }),
    plain: language.t("picture.epilogue.died-nameless", { attack }),
  };
}

function setting(language: Language, { act, day, dungeon }: RunFacts): Line {
  const plain = day
    ? language.t("picture.daily", { day: dayText(language, day, "lasting") })
    : nameOf(language, "act", act.id).text;
  return { named: dungeon ?? plain, plain };
}

export function runWords(language: Language, facts: RunFacts, _content: Content): RunWords {
  const figure = (caption: string, value: number): Captioned => ({
    caption,
    value: language.t("picture.numeral", { value }),
  });
  return {
    frame: frameWords(language),
    headline: language.t(`picture.headline.${facts.fate}`),
    epilogue: epilogue(language, facts),
    setting: setting(language, facts),
    ...table(["score", "depth", "tier"], (key) => figure(language.t(`picture.label.${key}`), facts[key])),
    party: facts.party.map((sheet) => ({
      name: nameLine(language, sheet),
      rank: language.t("picture.rank", { level: sheet.level, ...callings(language, sheet) }),
    })),
    descent: language.t("picture.label.descent"),
    route: language.t("picture.route", { depth: facts.depth }),
    noFights: language.t("picture.label.no-fights"),
    marks: table(MARKS, (mark) => language.t(`picture.mark.${mark}`, { at: "start" })),
    tallies: table(TALLIES, (key) => figure(language.t(`picture.tally.${key}`), facts.tally[key])),
  };
}
