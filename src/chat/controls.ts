import { readOrder } from "../game/orders.js";
import { type Action, type GameScreen, OPEN_PAGES, type PageName, type Sight, VIEWS } from "../screens/actions.js";
import type { Screen } from "../screens/screen.js";

/**
 * A control id holds all that is needed to answer it, so any process can, at any time. Ids in old messages must
 * keep working: add to this format, and change nothing in it.
 *
 *     t|run|revision|view.about|verb|key=value,…    a turn
 *     v|run|view.about                              a view of a run
 *     p|owner|page|arg|…                            a page; the owner is empty if anyone may press it
 */

export interface Control {
  action: Action;
  owner: string | null;
}

function encodeSight({ view, about }: Sight): string {
  return about === undefined ? view : `${view}.${about}`;
}

function decodeSight(text = ""): Sight {
  const [name, about] = text.split(".");
  return { view: VIEWS.find((view) => view === name) ?? "board", about };
}

export function encode(action: Action, owner: string): string {
  if (action.kind === "view") return `v|${action.runId}|${encodeSight(action.sight)}`;
  if (action.kind === "page") {
    const open = (OPEN_PAGES as readonly string[]).includes(action.page);
    return ["p", open ? "" : owner, action.page, ...action.args].join("|");
  }
  const order: Record<string, unknown> = action.order;
  const pairs: string[] = [];
  for (const key in order) if (key !== "verb") pairs.push(`${key}=${order[key]}`);
  return `t|${action.runId}|${action.revision}|${encodeSight(action.next)}|${action.order.verb}|${pairs.join(",")}`;
}

export function decode(id: string): Control | null {
  const [kind, subject = "", ...rest] = id.split("|");
  if (kind === "v") return { action: { kind: "view", runId: subject, sight: decodeSight(rest[0]) }, owner: null };
  if (kind === "p")
    return { action: { kind: "page", page: rest[0] as PageName, args: rest.slice(1) }, owner: subject || null };
  const [revision = "", sight, verb = "", pairs = ""] = rest;
  const fields = Object.fromEntries(pairs.split(",").map((pair) => pair.split("=")));
  const order = kind === "t" && /^\d+$/.test(revision) && readOrder(verb, fields);
  return order
    ? {
        action: { kind: "turn", runId: subject, revision: Number(revision), order, next: decodeSight(sight) },
        owner: null,
      }
    : null;
}

export function withControlIds({ grid, rows, ...rest }: GameScreen, owner: string): Screen<string> {
  const withId = <C extends { action: Action }>(control: C): Omit<C, "action"> & { action: string } => ({
    ...control,
    action: encode(control.action, owner),
  });
  return {
    rows: rows.map((row) =>
      "menu" in row
        ? { menu: { ...row.menu, options: row.menu.options.map(withId) } }
        : { buttons: row.buttons.map(withId) },
    ),
    ...(grid && { grid: grid.map(withId) }),
    ...rest,
  };
}
