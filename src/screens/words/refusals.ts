import { DUNGEON_LIMITS } from "../../content/reader/limits.js";
import { type Content, lookUp } from "../../engine/content.js";
import { MAX_PARTY, MAX_SEATS } from "../../engine/party.js";
import { MAX_LEVEL, MAX_NAME_LENGTH, RACES } from "../../engine/sheet/character-sheet.js";
import type { Reason } from "../../game/refused.js";
import { describeProblem } from "../map-problems.js";
import { capital, counted, lines, listed, literal, quoted } from "../text.js";

/** What a typed name was meant to be. */
export type Sought =
  | "item"
  | "person"
  | "enemy"
  | "ability"
  | "option"
  | "character"
  | "dungeon"
  | "topic"
  | "board"
  | "direction"
  | "style";

/** Refusals that come before the game is asked. */
export type Complaint =
  | Reason
  | { why: "no-match" | "ambiguous"; sought: Sought; typed: string; available: string[] }
  | {
      why:
        | "too-fast"
        | "foreign"
        | "unknown-control"
        | "not-saved"
        | "our-fault"
        | "no-dungeons"
        | "nobody-to-ask"
        | "alone"
        | "one-room"
        | "party-gold";
    }
  | { why: "file-too-large" | "file-stalled" | "file-failed" };

const NAMES_LISTED = 15;
export const PROBLEMS_LISTED = 12;

function available(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_LISTED).map(literal);
  return listed(names.length > NAMES_LISTED ? [...shown, `${names.length - NAMES_LISTED} more`] : shown, "or");
}

function problemList(problems: Extract<Reason, { why: "bad-dungeon" }>["problems"]): string {
  const shown = problems.slice(0, PROBLEMS_LISTED).map((problem) => `• ${literal(describeProblem(problem))}`);
  const more = problems.length - shown.length;
  return lines(
    `Nothing was stored. ${counted(problems.length, "problem")} to mend:`,
    ...shown,
    more > 0 && `…and ${more} more, in the file.`,
  );
}

/** Each says why, and what to do instead. */
const PLAIN = {
  "run-over": "That run is over. `/play` starts another.",
  "in-fight": "Not in the middle of a fight. Try again once it is won, or fled.",
  "no-fight": "There is no fight here. Explore to find one.",
  "boon-first": "Boons come first: everyone must choose one before the party goes on.",
  "no-boon": "You have no such boon to choose. Each descent offers one of three.",
  "not-in-party": "You are no longer in this party. `/play` starts a run of your own.",
  "off-map": "That way is the edge of the map. Try another direction.",
  rock: "That way is solid rock. Try another direction.",
  "already-here": "You are already in that room.",
  "no-safe-way": "You know no safe way there. Choose a room next to ground that you have explored.",
  "no-door": "There is no locked door next to explored ground. Doors show once you are beside one.",
  "no-key": "That needs 1 key, and you have 0. Find one, buy one at the store, or fight the warden at the stairs.",
  "not-at-finish": "You aren't at the stairs. Follow the draught.",
  "boss-alive": "The stairs are sealed until this floor's boss falls.",
  "have-key": "You have a key, so the warden has no quarrel with you.",
  "no-way-home": "The way home opens only after a boss of the campaign.",
  fallen: "You have fallen. You get up when the fight is won.",
  "already-acted": "You have acted this round. The others are still to go.",
  "already-moved": "You have moved this turn. Attack, or guard.",
  blocked: "That cell is blocked. Choose a free one.",
  "too-far": "That cell is too far for one move. Choose a nearer one.",
  "nowhere-to-run": "Every way out is blocked. You will have to fight.",
  "no-such-enemy": "That enemy is no longer in the fight. Choose another.",
  "no-such-ability": "You have no such ability in that style. The menu under the board lists yours.",
  "no-charges": "You have 0 spells left. They come back next fight; use Physical or Ranged.",
  "signature-spent": "Your signature ability has 0 uses left. It comes back next fight.",
  "already-ready": "That is already your chosen attack. Now choose an enemy.",
  "full-health": "You are at full health, so that would be wasted.",
  "no-potion": "You have 0 potions. The store at the start of each floor sells them.",
  "nothing-to-restore": "You have spent no spell or signature yet, so that would be wasted.",
  "nothing-to-reveal": "You already know every room here, so that would be wasted.",
  "party-keys": "Keys hang on the party's ring, and go only into locks. Try `/unlock`.",
  "no-shop": "There is no shop here. The store is at the start of the floor, and some people trade.",
  "no-such-person": "There is no one here to speak to. Listen for voices as you explore.",
  "no-such-reply": "That has been said already, or isn't yours to say. `/talk` shows what is left.",
  "party-full": `The party is full: ${MAX_PARTY} of ${MAX_PARTY}, people and companions together. Someone must leave first.`,
  "too-many-seats": `${MAX_SEATS} people have already taken part in this run, which is the limit. Start a new one together.`,
  "solo-only": "The daily dungeon is played alone.",
  "already-joined": "You are already in this party. To bring a friend, use `/party invite`.",
  "not-leader": "Only the party's leader can remove a member.",
  "no-such-member": "That person isn't in your party. `/party show` says who is.",
  "not-yourself": "That needs someone other than you.",
  "nobody-waiting": "The party isn't waiting for anyone else.",
  "awaiting-second": "You have already asked. A second person must press too, unless the others are idle for a minute.",
  "unprintable-name": "That name is wrong: it has a line break or a control character. Use one line of text.",
  "tiefling-gender":
    "That gender is wrong for the race: Tieflings can only be Intersex, so choose both together. A server manager can lift this in `/settings`.",
  "wrong-step": "That isn't this step of the creator. `/character create` shows where you are.",
  "no-run": "You aren't in a run. `/play` starts one.",
  "run-gone": "That run is no longer on record. `/play` starts a new one.",
  busy: "Too much happened at once, and nothing was changed. Try again.",
  "no-character": "You have no character yet. Use `/character create`, or `/play` for a quick one.",
  "character-gone": "That character no longer exists. `/character list` shows yours.",
  "character-in-run": "That character is in a run, and can't be changed until it ends. `/quit` ends it.",
  "in-a-run": "You are already in a run. Finish it or `/quit` first; `/play` takes you back to it.",
  "tier-locked": "That tier is locked. Win the campaign at the tier below it first.",
  "managers-only": "That needs the Manage Server permission. Ask one of the server's managers.",
  "servers-only": "That works only in a server, not in a direct message.",
  "invite-self": "You can't invite yourself. Pick a friend.",
  "invite-bot": "Bots don't play. Pick a person.",
  "guest-in-a-run": "That person is already in a run. If it isn't yours, they must finish it or `/quit` first.",
  "invitation-stale": "That invitation has expired, or has been answered. Ask for a new one.",
  "invitation-foreign": "That invitation is for someone else to answer.",
  "daily-taken": "You have had your one try at today's dungeon. `/daily` says when the next opens.",
  "daily-spoiler": "That would spoil a daily dungeon that you haven't finished. Play it first with `/daily`.",
  "still-running": "That run is still going. It can be watched once it ends.",
  "dungeon-gone": "That dungeon has been replaced or removed. `/dungeon list` shows what there is.",
  "no-floors": "Nothing was stored: that has enemies but no floor. Add 5 rows of 5 letters, with an `s` and an `f`.",
  "dungeon-name": `Nothing was stored: a dungeon's name has 1 to ${DUNGEON_LIMITS.nameLength} characters.`,
  "no-dungeons": "This server has no dungeons yet. A manager can add one with `/dungeon upload`.",
  "nobody-to-ask": "There is no one here to ask. Companions are met in the dungeon; `/party show` lists yours.",
  "one-room": "A second step is for fights. Here, move one room at a time, or `/choose` a farther one.",
  "party-gold": "Gold is the whole party's, and is only ever spent. Try `/shop`.",
  alone: "There is no one else in your party to leave. `/quit` ends the run.",
  "too-fast": "That was faster than the game accepts, and did nothing. Try again in a moment.",
  foreign: "That belongs to someone else, and nothing was changed. You can have one of your own.",
  "unknown-control": "That isn't something this version of the game knows. `/play` shows where you stand.",
  "not-saved":
    "The game can't reach its database, so nothing was saved. Every turn already answered is safe; try again shortly.",
  "our-fault": "Something broke on our side. `/play` shows where you stand, and `/help` says where to report it.",
  "file-too-large": `Nothing was stored: that file is over ${DUNGEON_LIMITS.bytes / 1024} KB. Send a plain text file.`,
  "file-stalled": "Nothing was stored: the file's download stalled. Try again, or paste the text instead.",
  "file-failed": "Nothing was stored: the file couldn't be downloaded. Try again, or paste the text instead.",
} satisfies Partial<Record<Complaint["why"], string>>;

export function refusalText(reason: Complaint, content: Content): string {
  if ("item" in reason && !content.items.has(reason.item)) return PLAIN["unknown-control"];
  const item = "item" in reason ? lookUp(content.items, reason.item).name : "";
  const person = "person" in reason ? content.people.get(reason.person) : undefined;
  switch (reason.why) {
    case "locked":
      return `The door${reason.direction ? ` to the ${reason.direction}` : ""} is locked. \`/unlock\` opens it for 1 key.`;
    case "out-of-reach":
      return `${lookUp(content.abilities, reason.ability).name} can't reach ${literal(reason.target)} this turn. Choose another attack, or guard.`;
    case "friendly":
      return `${literal(reason.target)} is friendly, and can't be attacked.`;
    case "bad-amount":
      return `${reason.amount} is no amount. Give a whole number from 1 to ${reason.most}.`;
    case "not-carried":
      return `You carry no ${item}. \`/inventory\` lists what you have.`;
    case "not-here":
      return `There is no ${item} in this room. \`/look\` says what is.`;
    case "not-for-sale":
      return `This shop has no ${item}. \`/shop\` shows its stock.`;
    case "no-price":
      return `The ${item} has no price, so no one will buy it. You keep it.`;
    case "not-usable":
      return `The ${item} isn't something to drink or read. Weapons and armour are for \`/wield\`; trinkets work while carried.`;
    case "fight-only":
      return `The ${item} works only in a fight. Save it for one.`;
    case "not-equipment":
      return `The ${item} is neither a weapon nor armour, so it can't be wielded.`;
    case "already-equipped":
      return `The ${item} is already in use.`;
    case "not-heirloom":
      return `The ${item} can't be an heirloom. Choose a weapon, armour or a trinket.`;
    case "too-few":
      return `You have ${reason.have} × ${item}, not ${reason.amount}.`;
    case "short-stock":
      return `The shop has ${reason.have} × ${item}, not ${reason.amount}.`;
    case "too-heavy":
      return `Too heavy: ${reason.amount > 1 ? `${reason.amount} × ${item} weigh` : `the ${item} weighs`} ${reason.weight}, and the pack holds ${reason.carried} of ${reason.limit}. Drop or sell something first.`;
    case "potion-cap":
      return `A pack takes ${reason.cap} potions at most, and that one has ${reason.have}.`;
    case "too-poor":
      return `That costs ${reason.cost} gold, and you have ${reason.gold}. Fights and treasure bring more.`;
    case "not-a-companion":
      return `${person?.name} has business here, and won't join a party.`;
    case "already-recruited":
      return `${person?.name} is already in the party.`;
    case "not-recruited":
      return `${person?.name} isn't in the party.`;
    case "unpersuaded":
      return `${person?.name}: “${person?.companion?.refuses}” That takes Charisma ${reason.needs}, and you have ${reason.charisma}. Some heroes have a reply that does instead.`;
    case "errand-unfinished":
      return `The errand isn't finished: ${reason.done} of ${reason.goal} so far.`;
    case "not-idle":
      return `Give them ${counted(reason.seconds, "more second")}. After a minute of idling, you can act for them.`;
    case "bad-name":
      return `That name is wrong: it has ${counted(reason.length, "character")}, and a name has 1 to ${MAX_NAME_LENGTH}.`;
    case "bad-race":
      return `${quoted(reason.given)} is wrong for a race. Choose ${listed(RACES, "or")}.`;
    case "bad-gender":
      return `${quoted(reason.given)} is wrong for a gender. Choose (M)ale, (F)emale, (O)ther or (I)ntersex.`;
    case "bad-level":
      return `${quoted(reason.given)} is wrong for a level. Give a whole number from 0 to ${MAX_LEVEL}.`;
    case "already-assigned":
      return `${capital(reason.stat)} is already assigned. Choose another stat, or Undo.`;
    case "not-offered":
      return `${quoted(reason.given)} isn't on offer. Choose ${available(reason.offered)}.`;
    case "bad-sheet":
      return lines(...reason.problems.map((problem) => refusalText(problem, content)));
    case "bad-dungeon":
      return problemList(reason.problems);
    case "stranger":
      return "That is someone else's run, so your press changed nothing. You can have one of your own.";
    case "unreadable":
      return "Your saved run can't be read. It has been kept, and reported to whoever hosts the game. Your characters are safe, and you can start a new run.";
    case "too-many-characters":
      return `You have ${reason.most} characters, which is the limit. \`/character delete\` makes room.`;
    case "too-many-dungeons":
      return `Nothing was stored: this server has ${reason.most} dungeons, which is the limit. \`/dungeon remove\` makes room.`;
    case "no-match":
      return `No ${reason.sought} here matches ${quoted(reason.typed)}. ${reason.available.length ? `Try ${available(reason.available)}.` : "There is none to choose just now."}`;
    case "ambiguous":
      return `${reason.typed ? `${quoted(reason.typed)} could mean` : `Name the ${reason.sought}:`} ${available(reason.available)}.`;
    default:
      return PLAIN[reason.why];
  }
}
