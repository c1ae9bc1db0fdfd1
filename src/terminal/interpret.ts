import type { CommandSpec } from "../chat/protocol.js";
import type { Language } from "../locales/language.js";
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
  language: Language,
): Choice | ParsedCommand {
  const labelled = chooseByLabel(controls, line, "whole", language);
  const byKey = chooseByKey(controls, line, language);
  if (byKey && "control" in byKey) return byKey;
  if (labelled && "control" in labelled) return labelled;
  return (
    byKey ??
    parseCommand(commands, SHORTCUTS.get(line.toLowerCase()) ?? line, directory, language) ??
    labelled ??
    chooseByLabel(controls, line, "start", language) ?? {
      refusal: language.t("terminal.not-understood", { typed: line }),
    }
  );
}
