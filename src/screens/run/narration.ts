import type { EventOf, GameEvent } from "../../engine/events.js";
import { FLOORS_PER_ACT } from "../../engine/modes.js";
import { orThrow } from "../../engine/or-throw.js";
import { carryLimit, weightOf } from "../../engine/pack.js";
import { anyHero } from "../../engine/party.js";
import { prizeOf } from "../../engine/prizes.js";
import type { Name } from "../../locales/language.js";
import { hasOwnStory } from "../authored.js";
import { doesText } from "../floor/effects.js";
import { floorNews } from "../floor/news.js";
import { lines } from "../text.js";
import { callings } from "../words/identity.js";
import { nameAt, personName } from "../words/names.js";
import { sentences } from "../words/series.js";
import { affectedText, attackedText, hurtText, struckText, withDeaths } from "./blows.js";
import { heroName, mention } from "./mentions.js";
import { offsetText } from "./places.js";
import type { Scene } from "./scene.js";

/** An event in words; empty for one that the screen shows in another way. */
export function tell(scene: Scene, event: GameEvent): string {
  const { t, language, solo, run } = scene;
  switch (event.type) {
    case "began": {
      const { sheet } = scene.hero;
      return t("event.began", { level: sheet.level, ...callings(language, sheet), arrival: arrival(scene, 1) });
    }
    case "descended":
      return arrival(scene, event.depth);
    case "healed":
      // An enemy's bar shows it, and its nature says why.
      if ("species" in event.who) return "";
      return event.by === "rule.rest" && solo
        ? t("event.breather", { amount: event.amount })
        : t("event.healed", { who: mention(scene, event.who), amount: event.amount });
    case "found":
      return foundText(scene, event);
    case "gold":
      if (event.by !== "stolen") return t("event.gold", { amount: event.amount });
      return run.ending ? "" : t("event.stolen", { amount: event.amount });
    case "sealed":
      return t("event.sealed");
    case "unlocked":
      return t("event.unlocked", { who: mention(scene, event) });
    case "boon":
      return boonText(scene, event);
    case "ambush":
    case "spoiled":
      return t(`event.${event.type}`, { who: mention(scene, event.who) });
    case "stepped": {
      const key = event.endedTurn ? "event.stepped-last" : solo ? "event.stepped-freely" : "event.stepped";
      return t(key, { who: mention(scene, event) });
    }
    case "guarded":
      return t(event.idle ? "event.guarded-idly" : "event.guarded", { who: mention(scene, event) });
    case "attacked":
      return attackedText(scene, event);
    case "struck":
      return withDeaths(scene, struckText(scene, event), event.hits);
    case "hurt":
      return hurtText(scene, event);
    case "affected":
      return affectedText(scene, event);
    case "fled":
      return t("event.fled", { heroes: run.heroes.length });
    case "victory":
      return t(event.unhurt ? "event.victory-unhurt" : "event.victory", { rounds: event.rounds });
    case "used": {
      const key = scene.item(event.item).kind === "scroll" ? "event.read" : "event.drank";
      return t(key, { who: mention(scene, event), item: scene.itemName(event.item) });
    }
    case "handled":
      return t(`event.${event.how}`, { who: mention(scene, event), item: scene.itemName(event.item) });
    case "gave":
      return t("event.gave", {
        who: mention(scene, event),
        taker: heroName(scene, event.to),
        items: goods(scene, event),
      });
    case "traded":
      return t(`event.${event.how}`, { who: mention(scene, event), items: goods(scene, event), gold: event.gold });
    case "talked":
      return speech(scene, event.person, `reply.${event.reply}.answer`);
    case "rumour": {
      const [first = run.floor.at] = event.rooms;
      return t("event.rumour", { rooms: event.rooms.length, offset: offsetText(language, run.floor.at, first) });
    }
    case "recruited":
      return sentences(
        speech(scene, event.person, "joins"),
        t("event.recruited", { who: personName(language, event.person), fee: event.fee }),
      );
    case "dismissed":
      return sentences(
        speech(scene, event.person, "waits"),
        t("event.dismissed", { who: personName(language, event.person) }),
      );
    case "lost":
      return t("event.lost", { who: personName(language, event.person) });
    case "joined":
      return t("event.joined", { who: heroName(scene, event.seat) });
    case "left":
      return t(event.removed ? "event.removed" : "event.left", { who: heroName(scene, event.seat) });
    case "conquered":
    case "proposed":
      return "";
    default:
      return floorNews(scene, event);
  }
}

function arrival(scene: Scene, depth: number): string {
  const { language, act } = scene;
  if (hasOwnStory(scene)) return "";
  return language.lookUp(`act.${act.id}.arrival.${((depth - 1) % FLOORS_PER_ACT) + 1}`);
}

function speech({ t, language }: Scene, person: string, line: string): string {
  const key = `person.${person}.${line}`;
  return t("run.speech", { name: personName(language, person), words: language.has(key) ? language.lookUp(key) : "…" });
}

function goods(scene: Scene, { item, amount }: { item: string; amount: number }): Name | string {
  const name = scene.itemName(item);
  return amount === 1 ? name : scene.t("noun.several", { amount, name });
}

/** One that wasn't chosen from a list is explained, once however many are given it. */
function boonText(scene: Scene, event: EventOf<"boon">): string {
  const prize = prizeOf(scene.content, event.boon);
  const name = nameAt(scene.language, prize.ref);
  const last = scene.run.recent.filter((other) => other.type === "boon").findLast(({ boon }) => boon === event.boon);
  const explains = event.given && (last ?? event).seat === event.seat;
  return lines(
    scene.t("event.boon", { who: mention(scene, event), boon: name }),
    explains && scene.icon(prize.emoji) + scene.t("floor.given", { name, does: doesText(scene, prize) }),
  );
}

function foundText(scene: Scene, event: EventOf<"found">): string {
  const { emoji, weight } = scene.item(event.item);
  const finder = orThrow(anyHero(scene.run, event.seat), "hero");
  return scene.t(event.left ? `event.found-${event.left}` : "event.found", {
    who: mention(scene, event),
    item: scene.itemName(event.item),
    icon: scene.icon(emoji),
    weight,
    carried: weightOf(finder, scene.content),
    limit: carryLimit(finder, scene.content),
  });
}
