import { lookUp } from "../../engine/content.js";
import type { EventOf, Hit } from "../../engine/events.js";
import { nameOf } from "../words/names.js";
import { sentences, together } from "../words/series.js";
import { mention } from "./mentions.js";
import type { Scene } from "./scene.js";

/** Attacks, and what came of them. */

export function withDeaths(scene: Scene, blow: string, hits: readonly Hit[]): string {
  const deaths = hits
    .filter(({ dead }) => dead)
    .map(({ who }) => scene.t("foe" in who ? "event.slain" : "event.fell", { who: mention(scene, who) }));
  return sentences(blow, ...deaths);
}

export function attackedText(scene: Scene, event: EventOf<"attacked">): string {
  const { t, language } = scene;
  const { hits, weapon } = event;
  const { style, effects = [] } = lookUp(scene.content.abilities, event.ability);
  const who = mention(scene, event);
  const ability = scene.abilityName(event.ability);
  if (hits.length === 0) return t("event.cast", { who, ability });
  const victims = hits.map((hit) => mention(scene, hit.who));
  const blow = t("event.attacked", {
    who,
    ability,
    damage: language.list(hits.map(({ damage }) => String(damage))),
    victims: together(language, victims),
    holding: weapon ? "weapon" : style === "physical" ? "nothing" : "other",
    weapon: weapon ? scene.itemName(weapon) : "",
  });
  // These raise no event of their own, and always take place.
  const sequels = effects.map(
    ({ kind }) => (kind === "traps" || kind === "blink" || kind === "sanctuary") && t(`event.effect.${kind}`),
  );
  return sentences(withDeaths(scene, blow, hits), ...sequels);
}

export function struckText(scene: Scene, event: EventOf<"struck">): string {
  const { t, language } = scene;
  const who = mention(scene, event.who);
  const attack = nameOf(language, "attack", event.ability);
  if (event.hits.length === 0) return t("event.missed", { who, attack });
  const hits = event.hits.map((hit) => t("event.hit", { victim: mention(scene, hit.who), damage: hit.damage }));
  return t("event.struck", { who, attack, hits: language.list(hits) });
}

export function hurtText(scene: Scene, { hit, by }: EventOf<"hurt">): string {
  return withDeaths(scene, scene.t(`event.hurt.${by}`, { who: mention(scene, hit.who), damage: hit.damage }), [hit]);
}

export function affectedText(scene: Scene, { who, by }: EventOf<"affected">): string {
  const isBoss = "foe" in who && scene.content.bosses.some(({ name }) => name === who.foe);
  return scene.t(`event.affected.${by === "stun" && isBoss ? "falter" : by}`, { who: mention(scene, who) });
}
