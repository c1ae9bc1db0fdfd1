import type { Language } from "../../locales/language.js";
import { coordinates } from "../run/places.js";
import { commas, semicolons, sentences } from "../words/series.js";
import { FEATURES, type KnownRoom } from "./known-floor.js";
import type { CharacterSubject, MapSubject, RunSubject } from "./subjects.js";

const MAX_LENGTH = 1024;

/** Drops whole sentences from the end until the rest fit. */
function fitted(parts: readonly string[]): string {
  const text = sentences(...parts);
  return text.length <= MAX_LENGTH ? text : fitted(parts.slice(0, -1));
}

function listing(language: Language, heading: string, entries: readonly string[]): string {
  return language.t("picture.alt.list", { heading, entries: commas(language, entries) });
}

export function describeCharacter(language: Language, { name, level, hp, stats, words }: CharacterSubject): string {
  const { role, race, gender, job, signature } = words;
  const values = { race: race.value, gender: gender.value, job: job.value, signature: signature.value };
  return language.t("picture.alt.character", { name, level, hp, role, ...values, ...stats });
}

export function describeMap(language: Language, { depth, rooms, words }: MapSubject): string {
  const placeOf = ({ point, known }: KnownRoom): string =>
    known === "hint" ? language.t("picture.alt.sensed", { place: coordinates(point) }) : coordinates(point);
  const sights = FEATURES.flatMap((feature) => {
    const holding = rooms.filter(({ features }) => features.includes(feature));
    return holding.length > 0 ? listing(language, words.legend[feature], holding.map(placeOf)) : [];
  });
  const [place = ""] = rooms.filter(({ party }) => party).map(placeOf);
  return fitted([language.t("picture.alt.map", { depth, act: words.act, place }), ...sights]);
}

export function describeRun(
  language: Language,
  { score, depth, tier, tally, route, descent, words }: RunSubject,
): string {
  const { headline, setting, epilogue } = words;
  const heroes = words.party.map(({ name, rank }) => commas(language, [name.named, rank]));
  const floors = descent
    .filter(({ marks }) => marks.length > 0)
    .map((landing) => {
      const marks = landing.marks.map((mark) => language.t(`picture.mark.${mark}`, { at: "within" }));
      return listing(language, language.t("picture.floor", { depth: landing.depth }), marks);
    });
  return fitted([
    language.t("picture.alt.run", { headline, setting: setting.named, epilogue: epilogue.named, score, depth, tier }),
    language.t("picture.alt.party", { heroes: semicolons(language, heroes) }),
    language.t("picture.alt.tally", tally),
    route ? listing(language, words.route, route.order.map(coordinates)) : "",
    ...floors,
  ]);
}
