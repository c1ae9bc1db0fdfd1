import { SPARE_RETORT } from "../../content/bestiary.js";
import { type Errand, lookUp, type Person, type Reply } from "../../engine/content.js";
import { Arena } from "../../engine/fight/arena.js";
import { errandProgress, peopleHere, recruitFee, repliesFor } from "../../engine/people.js";
import type { PersonState } from "../../engine/state.js";
import { shopHere } from "../../engine/trade.js";
import { buttons, type GameButton, type GameScreen, menus } from "../actions.js";
import { lines, listed, literal, small, withArticle } from "../text.js";
import { conditionText, TACTIC_WORDS } from "../words/things.js";
import { earnedLines, purse } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

export function retortScreen(scene: Scene): GameScreen {
  const retorts = Arena.of(scene.world).enemies.map(({ symbol, name, monster }) => {
    return `${scene.icon(symbol)}**${literal(name)}:** ${monster ? `“${monster.retort}”` : SPARE_RETORT}`;
  });
  return {
    tone: "danger",
    text: lines("You try a few words.", ...retorts, small("Talk takes no turn.")),
    rows: buttons(scene.back),
  };
}

function errandText(scene: Scene, errand: Errand, reward: Reply): string {
  const { done, goal } = errandProgress(scene.world, scene.hero, errand);
  const task =
    errand.task === "fetch"
      ? `bring back the ${scene.item(errand.item).name}`
      : errand.task === "slay"
        ? `win ${goal} fights on this floor`
        : `enter ${goal} rooms on this floor`;
  const { outcome } = reward;
  const pay =
    outcome.kind === "reward"
      ? [outcome.item && withArticle(scene.item(outcome.item).name), outcome.gold && `${outcome.gold} gold`]
      : [];
  const where =
    errand.task === "fetch" && done < goal
      ? scene.run.floor.rooms.findIndex(({ items }) => items?.includes(errand.item))
      : -1;
  const lies = where < 0 ? "" : ` It lies in row ${Math.floor(where / 5) + 1}, column ${(where % 5) + 1}.`;
  return `**Errand:** ${task} (${done} of ${goal}), for ${listed(pay.filter((part) => typeof part === "string"))}.${lies}`;
}

function companionText(scene: Scene, { companion }: Person, state: PersonState, inParty: boolean): string {
  if (!companion) return "";
  const needs =
    !inParty && !state.friendly && companion.charisma > 0
      ? ` Joins those with Charisma ${companion.charisma}; you have ${scene.hero.sheet.stats.charisma}.`
      : "";
  return small(`In a fight: ${TACTIC_WORDS[companion.tactic]}.${needs}`);
}

export function talkScreen(scene: Scene, state: PersonState): GameScreen {
  const { world, hero, content, run } = scene;
  const person = lookUp(content.people, state.id);
  const next = { view: "talk", about: person.id } as const;
  const replies = repliesFor(hero, state, content);
  const reward = replies.find(({ outcome }) => outcome.kind === "reward");
  const inParty = run.companions.includes(state);
  const text = lines(
    `### ${scene.icon(person.emoji)}${person.name} ${person.title}`,
    report(scene, scene.viewing.events ?? []) || `“${person.greeting}”`,
    person.errand && reward && errandText(scene, person.errand, reward),
    companionText(scene, person, state, inParty),
    earnedLines(scene),
    small(purse(scene)),
  );
  const say = ({ id, says, needs, cost }: Reply): GameButton => ({
    action: scene.turn({ verb: "say", person: person.id, reply: id }, next),
    label: `${needs ? `[${conditionText(needs, hero.sheet)}] ` : ""}${says}${cost ? ` (${cost} gold)` : ""}`,
    look: id === reward?.id && !scene.refusal({ verb: "say", person: person.id, reply: id }) ? "good" : "plain",
  });
  const fee = recruitFee(hero, state, content);
  const membership: GameButton = inParty
    ? { action: scene.turn({ verb: "dismiss", person: person.id }, next), label: "Wait here" }
    : {
        action: scene.turn({ verb: "recruit", person: person.id }, next),
        label: `Join me${fee ? ` (${fee} gold)` : ""}`,
        emoji: "🤝",
        look: scene.refusal({ verb: "recruit", person: person.id }) ? "plain" : "primary",
      };
  const others = peopleHere(world)
    .filter((other) => other !== state)
    .map(({ id }) => lookUp(content.people, id));
  const rows = [
    ...replies.flatMap((reply) => buttons(say(reply))),
    ...buttons(
      person.companion && membership,
      shopHere(world)?.keeper === person.id && {
        action: scene.view("shop"),
        label: "Trade",
        emoji: "⚖️",
        look: "primary",
      },
      scene.back,
    ),
    ...menus(
      "Talk to someone else",
      others.map(({ id, name, emoji }) => ({ action: scene.view("talk", id), label: `Talk to ${name}`, emoji })),
    ),
  ];
  return { tone: scene.act.tone, text, rows };
}
