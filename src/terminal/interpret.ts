import type { CommandSpec } from "../chat/protocol.js";
import { TERMINAL_WORDS } from "../screens/platform.js";
import { type ParsedCommand, parseCommand } from "./command-line.js";
import { type Choice, type Controls, chooseByKey, chooseByLabel } from "./controls.js";

const SHORTCUTS = new Map([
  ["n", "move north"],
  ["s", "move south"],
  ["e", "move east"],
  ["w", "move west"],
  ["?", "help"],
]);

/** What a line means. A usable control comes before a command of the same name, unless the line starts with a slash. */
export function interpret(
  line: string,
  controls: Controls,
  commands: readonly CommandSpec[],
  directory: string,
): Choice | ParsedCommand {
  const labelled = chooseByLabel(controls, line, "whole");
  const byKey = chooseByKey(controls, line);
  if (byKey && "control" in byKey) return byKey;
  if (labelled && "control" in labelled) return labelled;
  return (
    byKey ??
    parseCommand(commands, SHORTCUTS.get(line.toLowerCase()) ?? line, directory) ??
    labelled ??
    chooseByLabel(controls, line, "start") ?? { complaint: TERMINAL_WORDS.notUnderstood(line) }
  );
}
