import type { Content, Item, Person } from "../content.js";
import { type RoomLetter, STORE_KEYS } from "../dungeon.js";
import { pointAt } from "../geometry.js";
import { rulesOf } from "../modes.js";
import { KEY, POTION } from "../pack.js";
import { Random } from "../random.js";
import type { Floor, PersonState, Room, Run } from "../state.js";

const GEAR: readonly Item["kind"][] = ["weapon", "armour", "trinket"];
export const SUPPLIES: readonly Item["kind"][] = ["potion", "scroll"];
/** Items stay in the draw for this many floors, so that deep floors don't give up daggers. */
const ITEM_SHELF_LIFE = 5;

type Setting = Pick<Run, "seed" | "mode" | "depth" | "companions">;

/** The ids of the items of these kinds that turn up at a depth. */
export function itemsAt(content: Content, depth: number, kinds: readonly Item["kind"][]): string[] {
  const reached = [...content.items.values()].filter(
    (item) => kinds.includes(item.kind) && item.depth && item.depth <= depth,
  );
  const newest = Math.max(...reached.map((item) => item.depth ?? 0));
  const current = reached.filter((item) => !GEAR.includes(item.kind) || newest - (item.depth ?? 0) < ITEM_SHELF_LIFE);
  return current.map((item) => item.id);
}

/** Everything is placed now, from the floor's own stream, so the route taken through it changes nothing. */
export function stockFloor(setting: Setting, content: Content): Floor {
  const { depth } = setting;
  const random = Random.from(setting.seed, "floor", depth);
  const layout = rulesOf(setting.mode).layout(depth, content, random);
  const wares = (count: number, ahead: number): string[] => [
    ...random.sample(itemsAt(content, depth + ahead, GEAR), count - 1),
    random.pick(itemsAt(content, depth + ahead, SUPPLIES)),
  ];
  const strangers = strangersAt(setting, content);

  const stockRoom = (kind: RoomLetter): Room => {
    const room: Room = { kind, subtlety: "fb!".includes(kind) ? 0 : random.between(1, 24) };
    if (kind === "i") room.finds = [random.chance(content.tuning.finds.key) ? KEY : POTION];
    if (kind === "d") {
      room.finds = [random.pick(itemsAt(content, depth + 2, GEAR)), random.pick(itemsAt(content, depth, ["treasure"]))];
    }
    const person = kind === "p" && strangers.shift();
    if (person) {
      const stock = person.wares ? [POTION, KEY, ...wares(person.wares, 1)] : [];
      room.people = [{ id: person.id, said: [], wares: stock, health: 100, friendly: false } satisfies PersonState];
    }
    return room;
  };

  return {
    wares: [...Array.from({ length: STORE_KEYS }, () => KEY), ...wares(content.tuning.storeWares, 0)],
    rooms: [...layout].map((letter) => stockRoom(letter as RoomLetter)),
    at: pointAt(layout.indexOf("s")),
  };
}

/** People take turns in one order for the whole run, so that recruiting one doesn't change who is met next. */
function strangersAt({ seed, depth, companions }: Setting, content: Content): Person[] {
  const order = Random.from(seed, "people").sample([...content.people.values()], content.people.size);
  // The rest are for other runs, and turn up only on a floor with more rooms for people than there are people.
  const [cast, rest] = [order.slice(0, content.peopleInARun), order.slice(content.peopleInARun)];
  const first = (depth - 1) % cast.length;
  const rotated = [...cast.slice(first), ...cast.slice(0, first), ...rest];
  return rotated.filter(({ id }) => !companions.some((companion) => companion.id === id));
}
