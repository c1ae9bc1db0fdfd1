import { sum } from "es-toolkit";
import type { GameEvent } from "../../engine/events.js";
import { tell } from "./narration.js";
import type { Scene } from "./scene.js";

/** These begin a line of their own; other events carry on the line before. */
const LEADS: readonly GameEvent["type"][] = [
  "attacked",
  "guarded",
  "victory",
  "ambush",
  "talked",
  "fled",
  "used",
  "chose",
  "knocked",
];
const USUAL_LENGTH = 900;

/** A thief that hits several heroes steals from each. */
function withOneTheft(events: readonly GameEvent[]): GameEvent[] {
  const thefts = events.filter((event) => event.type === "gold").filter(({ by }) => by === "stolen");
  const amount = sum(thefts.map((theft) => theft.amount));
  return events.flatMap((event) =>
    event.type === "gold" && thefts.includes(event) ? (event === thefts.at(-1) ? { ...event, amount } : []) : event,
  );
}

/** What just happened, in at most `room` characters. */
export function report(scene: Scene, events: readonly GameEvent[], room: number = USUAL_LENGTH): string {
  const told: string[] = [];
  let answering = false;
  const sentences = withOneTheft(events)
    .map((event) => ({ event, sentence: tell(scene, event) }))
    .filter(({ sentence }) => sentence);
  // What is about to happen matters more than what did, so a long report loses its beginning.
  while (sentences.length > 1 && sum(sentences.map(({ sentence }) => sentence.length)) > room) sentences.shift();
  for (const { event, sentence } of sentences) {
    const isAnswer = event.type === "struck" || event.type === "spoiled";
    if (told.length === 0 || LEADS.includes(event.type) || (isAnswer && !answering)) told.push(sentence);
    else told.push(`${told.pop()} ${sentence}`);
    answering = isAnswer || (answering && !LEADS.includes(event.type));
  }
  return told.join("\n");
}
