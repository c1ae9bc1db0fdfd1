import { type Order, parseOrder } from "../engine/commands/registry.js";
import { STYLES, type Style } from "../engine/dungeon.js";
import { DIRECTIONS, type Direction } from "../engine/geometry.js";
import { POTION } from "../engine/pack.js";

/** What `Game.play` takes, and the fixed words that an order may hold. */
export { DIRECTIONS, type Direction, type Order, STYLES, type Style };

export const DRINK: Order = { verb: "use", item: POTION };

/** An order whose fields were kept as text. Null unless it is well formed. */
export function readOrder(verb: string, fields: Readonly<Record<string, string | undefined>>): Order | null {
  const values = Object.entries(fields).map(([key, text = ""]) => [key, /^\d+$/.test(text) ? Number(text) : text]);
  return parseOrder({ ...Object.fromEntries(values), verb });
}
