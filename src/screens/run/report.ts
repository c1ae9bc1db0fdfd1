import { type Effect, lookUp } from "../../engine/content.js";
import type { EventOf, GameEvent, Hit, Who } from "../../engine/events.js";
import { Arena } from "../../engine/fight/arena.js";
import { present, sum } from "../../engine/lists.js";
import { carryLimit, weightOf } from "../../engine/pack.js";
import { anyHero } from "../../engine/party.js";
import type { Proposal } from "../../engine/state.js";
import { FLOORS_PER_ACT } from "../../engine/world.js";
import { capital, counted, listed, literal, withArticle } from "../text.js";
import { offsetText, type Scene } from "./scene.js";

export const PROPOSAL_WORDS: Record<Proposal, string> = {
  flee: "flee, taking the announced hits",
  descend: "spend the last key on the stairs",
  unlock: "spend the last key on a door",
  home: "go home",
};

/** These begin a line of their own; other events carry on the line before. */
const LEADS: readonly GameEvent["type"][] = ["attacked", "guarded", "victory", "ambush", "talked", "fled", "used"];
/** For effects that raise no event of their own, and always take place. */
const EFFECT_REPORTS: Partial<Record<Effect["kind"], string>> = {
  traps: " Traps are laid.",
  blink: " A flash, and a new footing.",
  sanctuary: " The ground nearby is made safe.",
};
const ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh"];
const MAX_LINES = 6;
const MAX_LENGTH = 900;
const PARTY_LENGTH = 220;

/** Puts events into sentences, to "you" when alone and by name in a party. */
class Narrator {
  constructor(private readonly scene: Scene) {}

  tell(event: GameEvent): string {
    const { scene } = this;
    const { content } = scene;
    switch (event.type) {
      case "began": {
        const { level, race, role } = scene.hero.sheet;
        return `You are a level ${level} ${race} **${role}**. ${scene.act.arrivals[0]}`;
      }
      case "healed":
        return event.by === "room" && scene.solo
          ? `A breather: +${event.amount} HP.`
          : `${this.#does(event.who, "regain")} ${event.amount} HP.`;
      case "found":
        return this.#found(event);
      case "gold":
        if (event.by === "stolen" && scene.run.ending) return "";
        return event.by === "stolen" ? `${event.amount} gold is stolen!` : `**+${event.amount} gold.**`;
      case "sealed":
        return "The stairs are sealed while this floor's boss lives.";
      case "unlocked":
        return `${this.#does(event, "turn")} a key, and the door groans open.`;
      case "descended":
        return scene.act.arrivals[(event.depth - 1) % FLOORS_PER_ACT] ?? "";
      case "boon":
        return `${this.#does(event, "take")} **${lookUp(content.boons, event.boon).name}**.`;
      case "ambush":
        return `${capital(this.#name(event.who))} attacks you but has missed.`;
      case "stepped":
        return `${this.#does(event, "move")}${event.endedTurn ? ", with nothing in reach" : scene.solo ? ", and can still act" : ""}.`;
      case "guarded":
        return `${this.#does(event, "guard")}${event.idle ? ", being idle" : ""}.`;
      case "attacked":
        return this.#attacked(event);
      case "struck":
        return this.#struck(event);
      case "spoiled":
        return `${capital(this.#name(event.who))}'s shot is spoiled.`;
      case "hurt": {
        const cause = {
          slam: "from the impact",
          trap: "from a trap",
          thorns: "from thorns",
          riposte: "from the riposte",
          blast: "from the blast",
        };
        return `${this.#does(event.hit.who, "take")} ${event.hit.damage} ${cause[event.by]}.${this.#deaths([event.hit])}`;
      }
      case "affected":
        return this.#affected(event);
      case "fled":
        return scene.solo ? "You run for it." : "The party runs for it.";
      case "victory":
        return `**Victory** in ${counted(event.rounds, "round")}${event.unhurt ? ", without a scratch" : ""}.`;
      case "conquered":
        return "";
      case "used": {
        const { kind, name } = scene.item(event.item);
        return `${this.#does(event, kind === "scroll" ? "read" : "drink")} ${withArticle(name)}${event.healed ? `: +${event.healed} HP` : ""}.`;
      }
      case "handled": {
        const verb = { got: "lift", dropped: "drop", wielded: "wield", wore: "wear", kept: "keep" }[event.how];
        return `${this.#does(event, verb)} the ${scene.item(event.item).name}${event.how === "kept" ? " as an heirloom" : ""}.`;
      }
      case "gave":
        return `${this.#does(event, "give")} ${scene.nameOf(event.to)} ${this.#things(event)}.`;
      case "traded":
        return `${this.#does(event, event.how === "bought" ? "buy" : "sell")} ${this.#things(event)} for ${event.gold} gold.`;
      case "talked": {
        const { name, replies } = lookUp(content.people, event.person);
        return `**${name}:** “${replies.find(({ id }) => id === event.reply)?.answer ?? "…"}”`;
      }
      case "rumour":
        return this.#rumour(event);
      case "recruited":
      case "dismissed": {
        const { name, companion } = lookUp(content.people, event.person);
        if (event.type === "dismissed") return `**${name}:** “${companion?.waits}” ${name} will wait in this room.`;
        return `**${name}:** “${companion?.joins}” ${name} joins the party${event.fee ? ` for ${event.fee} gold` : ""}.`;
      }
      case "lost":
        return `${lookUp(content.people, event.person).name} is left behind, fallen.`;
      case "joined":
        return `**${scene.nameOf(event.seat)}** joins the party. Whatever your levels, you hit as hard and last as long as each other.`;
      case "left":
        return `${scene.nameOf(event.seat)} ${event.removed ? "is removed from" : "leaves"} the party.`;
      case "proposed":
        return "";
    }
  }

  #name(who: Who): string {
    const { scene } = this;
    if ("seat" in who) return scene.isYou(who.seat) ? "you" : scene.nameOf(who.seat);
    if ("ally" in who)
      return `${who.ally === scene.content.summoned ? "the " : ""}${lookUp(scene.content.allies, who.ally).name}`;
    const { monsters, swampCreature, warden } = scene.content;
    const common = monsters.has(who.foe) || who.foe === swampCreature.name || who.foe === warden.name;
    const ordinal = who.number ? `${ORDINALS[who.number - 2] ?? `${who.number}th`} ` : "";
    return `the ${ordinal}${literal(common ? who.foe.toLowerCase() : who.foe)}`;
  }

  #symbol(who: Who): string {
    const hero = "seat" in who && this.scene.world.findHero(who.seat);
    if (hero) return this.scene.symbolOf(hero);
    const { world } = this.scene;
    const arena = Arena.of(world);
    const standing = [...arena.companions, ...arena.enemies].find(
      (other) => JSON.stringify(other.who) === JSON.stringify(who),
    );
    return standing?.symbol ?? `${this.#name(who)} `;
  }

  /** A subject and its verb. Players' names are never recased. */
  #does(who: Who, verb: string, third = `${verb}s`): string {
    if (!("seat" in who)) return `${capital(this.#name(who))} ${third}`;
    return this.scene.isYou(who.seat) ? `You ${verb}` : `${this.#name(who)} ${third}`;
  }

  #things({ item, amount }: { item: string; amount: number }): string {
    const { name } = this.scene.item(item);
    return amount === 1 ? withArticle(name) : `${amount} × ${name}`;
  }

  #deaths(hits: readonly Hit[]): string {
    const death = ({ who }: Hit): string =>
      "foe" in who ? ` ${this.#does(who, "are", "is")} now dead.` : ` ${this.#does(who, "fall")}.`;
    return hits
      .filter(({ dead }) => dead)
      .map(death)
      .join("");
  }

  #found(event: EventOf<"found">): string {
    const { name, emoji, weight } = this.scene.item(event.item);
    const { content, run } = this.scene;
    const finder = present(anyHero(run, event.seat), "hero");
    const left =
      event.left &&
      (event.left === "too-heavy"
        ? `, but it is too heavy (${weight}, with ${weightOf(finder, content)} of ${carryLimit(finder, content)} carried), and stays here`
        : ", but no more potions fit, so it stays here");
    return `${this.#does(event, "find")} ${withArticle(name).split(" ")[0]} ${this.scene.icon(emoji)}**${name}**${left ?? ""}.`;
  }

  #attacked(event: EventOf<"attacked">): string {
    const { name, style, effects = [] } = lookUp(this.scene.content.abilities, event.ability);
    if (event.hits.length === 0) return `${this.#does(event, "use")} **${name}**.`;
    const unarmed = style === "physical" ? " with bare hands" : "";
    const weapon = event.weapon ? ` with ${withArticle(this.scene.item(event.weapon).name.toLowerCase())}` : unarmed;
    const victims = listed(event.hits.map(({ who }) => this.#name(who)));
    const damage = listed(event.hits.map((hit) => String(hit.damage)));
    return `**${name}, ${damage} damage.** ${this.#does(event, "have", "has")} attacked ${victims}${weapon}.${this.#deaths(event.hits)}${effects.map(({ kind }) => EFFECT_REPORTS[kind] ?? "").join("")}`;
  }

  #struck({ who, ability, hits }: EventOf<"struck">): string {
    const attack = `${capital(this.#name(who))}'s ${ability}`;
    if (hits.length === 0) return `${this.scene.crowded ? ability : attack} misses.`;
    if (this.scene.crowded)
      return `${ability}: ${hits.map((hit) => `${this.#symbol(hit.who)}**${hit.damage}**`).join(" ")}.${this.#deaths(hits)}`;
    return `${attack} hits ${listed(hits.map((hit) => `${this.#name(hit.who)} for **${hit.damage}**${hit.damage ? "" : " (absorbed)"}`))}.${this.#deaths(hits)}`;
  }

  #affected({ who, by }: EventOf<"affected">): string {
    const isBoss = "foe" in who && this.scene.content.bosses.some(({ name }) => name === who.foe);
    const words: Record<typeof by, () => string> = {
      stun: () => (isBoss ? `${this.#does(who, "falter")}: half damage.` : `${this.#does(who, "lose")} its attack.`),
      root: () => `${this.#does(who, "are", "is")} pinned.`,
      hex: () => `${this.#does(who, "turn")} on its own side.`,
      summon: () => `${this.#does(who, "appear")}.`,
      undying: () => `${this.#does(who, "get")} back up!`,
      "last-stand": () => `${this.#does(who, "refuse")} to die!`,
      encore: () => `${this.#does(who, "take")} another turn.`,
      rise: () => `${this.#does(who, "get")} up.`,
    };
    return words[by]();
  }

  #rumour({ rooms }: EventOf<"rumour">): string {
    const { scene } = this;
    const [only] = rooms;
    if (!only) return "You have seen it all already.";
    if (rooms.length === 1) return `One room is now marked, ${offsetText(scene.run.floor.at, only)} from here.`;
    return `${rooms.length} rooms are now marked on your map.`;
  }
}

/** A thief that hits several heroes steals from each. */
function withOneTheft(events: readonly GameEvent[]): GameEvent[] {
  const thefts = events.filter((event) => event.type === "gold").filter(({ by }) => by === "stolen");
  const amount = sum(thefts.map((theft) => theft.amount));
  return events.flatMap((event) =>
    event.type === "gold" && thefts.includes(event) ? (event === thefts.at(-1) ? { ...event, amount } : []) : event,
  );
}

/** What just happened, in a few lines. */
export function report(scene: Scene, events: readonly GameEvent[]): string {
  const narrator = new Narrator(scene);
  const told: string[] = [];
  let answering = false;
  const sentences = withOneTheft(events)
    .map((event) => ({ event, sentence: narrator.tell(event) }))
    .filter(({ sentence }) => sentence);
  // What is about to happen matters more than what did, so a long report loses its beginning.
  while (
    sentences.length > 1 &&
    sum(sentences.map(({ sentence }) => sentence.length)) > (scene.crowded && !scene.solo ? PARTY_LENGTH : MAX_LENGTH)
  )
    sentences.shift();
  for (const { event, sentence } of sentences) {
    const isAnswer = event.type === "struck" || event.type === "spoiled";
    if (told.length === 0 || LEADS.includes(event.type) || (isAnswer && !answering)) told.push(sentence);
    else told.push(`${told.pop()} ${sentence}`);
    answering = isAnswer || (answering && !LEADS.includes(event.type));
  }
  return told.slice(-MAX_LINES).join("\n");
}
