import { bossCalled, lookUp } from "../../engine/content.js";
import type { EventOf, Hit } from "../../engine/events.js";
import { harmName, nameAt, nameOf } from "../words/names.js";
import { sentences, together } from "../words/series.js";
import { mention } from "./mentions.js";
import type { Scene } from "./scene.js";

/** Attacks, and what came of them. */

export function withDeaths(scene: Scene, blow: string, hits: readonly Hit[]): string {
  const deaths = hits
    .filter(({ dead }) => dead)
    .map(({ who }) => scene.t("species" in who ? "event.slain" : "event.fell", { who: mention(scene, who) }));
  return sentences(blow, ...deaths);
}

export function attackedText(scene: Scene, event: EventOf<"attacked">): string {
  const { t, language } = scene;
  const { hits, weapon } = event;
  const { style } = lookUp(scene.content.abilities, event.ability);
  const who = mention(scene, event);
  const ability = scene.abilityName(event.ability);
  if (hits.length === 0) return t("event.cast", { who, ability });
  const victims = hits.map((hit) => mention(scene, hit.who));
  const blow = t("event.attacked", {
    who,
    ability,
    damage: language.list(hits.map(({ damage }) => String(damage))),
    victims: together(language, victims),
    holding:
      style === (weapon ? scene.item(weapon).weapon?.style : "physical")
        ? weapon
          ? "used"
          : "nothing"
        : weapon
          ? "idle"
          : "other",
    weapon: weapon ? scene.itemName(weapon) : "",
  });
  return withDeaths(scene, blow, hits);
}

export function struckText(scene: Scene, event: EventOf<"struck">): string {
  const { t, language } = scene;
  const who = mention(scene, event.who);
  const attack = nameOf(language, "attack", event.attack);
  if (event.hits.length === 0) return t("event.missed", { who, attack });
  const hits = event.hits.map((hit) => t("event.hit", { victim: mention(scene, hit.who), damage: hit.damage }));
  return t("event.struck", { who, attack, hits: language.list(hits) });
}

export function hurtText(scene: Scene, { hit, by }: EventOf<"hurt">): string {
  const words = { who: mention(scene, hit.who), damage: hit.damage, harm: harmName(scene.language, by) };
  return withDeaths(scene, scene.t("event.hurt", words), [hit]);
}

/** In the cause's own words, if it has any. */
export function affectedText(scene: Scene, { who, by }: EventOf<"affected">): string {
  const { language, content } = scene;
  const rank = "species" in who && bossCalled(content, who.species) ? "boss" : "common";
  const words = { who: mention(scene, who), rank, name: nameAt(language, by) };
  return language.has(`${by}.report`) ? language.lookUp(`${by}.report`, words) : scene.t("event.affected", words);
}
