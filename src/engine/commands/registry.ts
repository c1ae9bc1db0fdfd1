import { z } from "zod";
import { Drop, Get, Give, Swap, Wield } from "./carrying.js";
import type { Command } from "./command.js";
import { Choose, Knock } from "./deciding.js";
import { Challenge, Descend, Move, Unlock, Walk } from "./exploring.js";
import { Attack, Flee, Guard, Ready, Step } from "./fighting.js";
import { MEMBERSHIP } from "./membership.js";
import { ChooseBoon, GoHome, Keep } from "./progress.js";
import { Dismiss, Recruit, Say } from "./talking.js";
import { Buy, Purchase, Sell } from "./trading.js";
import { Use } from "./using.js";

const COMMANDS = [
  ...[Move, Walk, Unlock, Descend, Challenge],
  ...[Ready, Step, Attack, Guard, Flee],
  ...[Get, Swap, Drop, Wield, Give, Use, Buy, Purchase, Sell],
  ...[Choose, Knock],
  ...[Say, Recruit, Dismiss],
  ...[ChooseBoon, Keep, GoHome],
  ...MEMBERSHIP,
];

/** A Command as data, before it has an actor: what a button on a shared board holds. */
export type Order = z.infer<(typeof COMMANDS)[number]["schema"]>;

const BY_VERB = new Map<string, (typeof COMMANDS)[number]>(
  COMMANDS.map((kind) => [kind.schema.shape.verb.value, kind]),
);
const loggedSchema = z.object({ verb: z.string(), seat: z.int() });

export function commandFor(seat: number, order: Order): Command {
  const Kind = BY_VERB.get(order.verb) as new (seat: number, order: Order) => Command;
  return new Kind(seat, order);
}

/** Null for anything that isn't a well-formed order. */
export function parseOrder(data: { verb: string }): Order | null {
  return BY_VERB.get(data.verb)?.schema.safeParse(data).data ?? null;
}

/** Reads back what `JSON.stringify` made of a Command. */
export function parseCommand(json: string): Command | null {
  const data = JSON.parse(json);
  const head = loggedSchema.safeParse(data).data;
  const order = head && parseOrder(data);
  return head && order ? commandFor(head.seat, order) : null;
}
