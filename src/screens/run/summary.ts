import { sumBy, uniq, uniqBy } from "es-toolkit";
import type { Ref } from "../../engine/behaviour.js";
import { type GameEvent, type Hit, sameWho, type Who } from "../../engine/events.js";
import { harmName } from "../words/names.js";
import { sentences, together } from "../words/series.js";
import { mention } from "./mentions.js";
import { tell } from "./narration.js";
import type { Scene } from "./scene.js";

/** A round summed up, for a board with no room to tell each blow. */

type Harm = Hit & { by: Ref; byHero: boolean };

/** The figures on the board show what came of these. */
const SUMMED: readonly GameEvent["type"][] = ["attacked", "struck", "hurt", "affected", "healed", "spoiled", "gold"];
const DEEDS: readonly GameEvent["type"][] = ["attacked", "stepped", "guarded", "used"];

/** What no figure shows: an arrival, a boss's new phase, a find, a hero's second turn or second life. */
function isNews({ language }: Scene, event: GameEvent): boolean {
  if (event.type !== "affected") return !SUMMED.includes(event.type) && !DEEDS.includes(event.type);
  const knack = "seat" in event.who && /^(trait|relic|terrain)\./.test(event.by) && language.has(`${event.by}.report`);
  return knack || /^(rule|phase|objective)\./.test(event.by);
}

function harmsIn(event: GameEvent): Harm[] {
  if (event.type === "hurt") return [{ ...event.hit, by: event.by, byHero: false }];
  if (event.type === "struck")
    return event.hits.map((hit) => ({ ...hit, by: `attack.${event.attack}`, byHero: false }));
  if (event.type !== "attacked") return [];
  return event.hits.map((hit) => ({ ...hit, by: `ability.${event.ability}`, byHero: true }));
}

/** An autopilot goes last, but it is the person who pressed who wants to see what came of it. */
function lastDeed({ world }: Scene, events: readonly GameEvent[]): GameEvent | undefined {
  const deeds = events.filter(({ type }) => DEEDS.includes(type));
  return deeds.findLast((deed) => "seat" in deed && !world.findHero(deed.seat)?.autopilot) ?? deeds.at(-1);
}

function deedText(scene: Scene, deed: GameEvent): string {
  if (deed.type !== "attacked" || deed.hits.length === 0) return tell(scene, deed);
  const damage = sumBy(deed.hits, (hit) => hit.damage);
  return scene.t("summary.deed", { who: mention(scene, deed), ability: scene.abilityName(deed.ability), damage });
}

function tollText(
  scene: Scene,
  side: "you" | "party" | "enemies",
  harms: readonly Harm[],
  withCauses: boolean,
): string {
  const { t, language } = scene;
  const damage = sumBy(harms, (harm) => harm.damage);
  if (damage === 0) return "";
  if (!withCauses) return t("summary.toll", { side, damage });
  const causes = together(
    language,
    uniqBy(
      harms.map(({ by }) => harmName(language, by)),
      ({ text }) => text,
    ),
  );
  return t("summary.toll-from", { side, damage, causes });
}

function deathsText(scene: Scene, key: "summary.slain" | "summary.fell", harms: readonly Harm[]): string {
  const names = harms.filter(({ dead }) => dead).map(({ who }) => mention(scene, who));
  return names.length ? scene.t(key, { who: together(scene.language, names), count: names.length }) : "";
}

/** `outcome` is the last deed, the deaths and what the heroes lost; `causes` adds from what; `effects` adds the rest. */
export function summary(scene: Scene, all: readonly GameEvent[], detail: "outcome" | "causes" | "effects"): string {
  // Those who are there as a fight begins have their lines, and need no announcing.
  const opening = all.some(({ type }) => type === "ambush");
  const events = all.filter((event) => !(opening && event.type === "affected" && event.by === "rule.summon"));
  const harms = events.flatMap(harmsIn);
  const onEnemies = harms.filter(({ who }) => "species" in who);
  const onFriends = harms.filter(({ who }) => !("species" in who));
  const deed = lastDeed(scene, events);
  const others = events.filter((event) => event !== deed && event.type === "attacked").flatMap(harmsIn);
  const byOthers = scene.solo ? 0 : sumBy(others, ({ damage }) => damage);
  const withCauses = detail !== "outcome";
  const survives = (who: Who): boolean => !harms.some((harm) => harm.dead && sameWho(harm.who, who));
  const news = events.filter(
    (event) => isNews(scene, event) || (detail === "effects" && event.type === "affected" && survives(event.who)),
  );
  const indirect = onEnemies.filter(({ byHero }) => !byHero);
  const onHeroes = onFriends.filter(({ who }) => "seat" in who);
  return sentences(
    deed && deedText(scene, deed),
    byOthers > 0 && scene.t("summary.others", { damage: byOthers }),
    (withCauses || deed?.type === "used") && tollText(scene, "enemies", indirect, withCauses),
    deathsText(scene, "summary.slain", onEnemies),
    tollText(scene, scene.solo ? "you" : "party", onHeroes, withCauses),
    deathsText(scene, "summary.fell", onFriends),
    ...uniq(news.map((event) => tell(scene, event))),
  );
}
