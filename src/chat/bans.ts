import { refuse } from "../game/refused.js";
import type { Action, PageName } from "../screens/actions.js";
import type { Context } from "./context.js";

/** All that a banned member can still use. Whatever `/choose` picks is checked in its turn. */
const OPEN_COMMANDS = ["data", "help", "settings", "manage", "choose"];
const OPEN_PAGES: readonly PageName[] = ["erase", "help", "settings", "prefer", "rule", "manage"];

/** `wanted` is a command's path, or a control's action. */
export function refuseIfBanned({ caller, rules }: Context, wanted: string | Action): void {
  if (!rules.banned.has(caller.id)) return;
  const open =
    typeof wanted === "string"
      ? OPEN_COMMANDS.includes(wanted.split(" ")[0] ?? "")
      : wanted.kind === "page" && OPEN_PAGES.includes(wanted.page);
  if (!open) refuse({ why: "banned" });
}
