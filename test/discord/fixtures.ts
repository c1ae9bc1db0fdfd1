import type { Chat, CommandSpec, OptionSpec, Place, Reply, Request } from "../../src/chat/protocol.js";
import type { Button, Cell, Screen } from "../../src/screens/screen.js";

function option(name: string, type: OptionSpec["type"], more: Partial<OptionSpec> = {}): OptionSpec {
  return { name, description: `The ${name}`, type, required: false, autocomplete: false, ...more };
}

function command(name: string, options: OptionSpec[] = [], more: Partial<CommandSpec> = {}): CommandSpec {
  return { name, description: `Does ${name}`, options, subcommands: [], ...more };
}

const item = option("item", "string", { required: true, autocomplete: true });

/** One of each shape that the game's commands take. */
export const COMMANDS: CommandSpec[] = [
  command("play"),
  command("help"),
  command("move", [option("direction", "string", { required: true, choices: ["north", "south", "east", "west"] })]),
  command("get", [item]),
  command("buy", [item, option("amount", "integer")]),
  command("attack", [
    option("style", "string", { choices: ["physical", "magical"] }),
    option("ability", "string", { autocomplete: true }),
    option("target", "string", { autocomplete: true }),
  ]),
  command("character", [], {
    subcommands: [
      command("create", [
        option("name", "string", { maxLength: 32 }),
        option("race", "string", { choices: ["human", "orc"] }),
        option("level", "integer"),
      ]),
      command("list"),
    ],
  }),
  command("invite", [option("user", "user", { required: true })], { serversOnly: true }),
  command("set", [option("channel", "channel"), option("role", "role")], { serversOnly: true, managersOnly: true }),
  command("upload", [option("file", "file", { required: true }), option("name", "string")], { serversOnly: true }),
];

export interface ScriptedChat extends Chat {
  readonly requests: Request[];
}

/** A chat that remembers what it was asked. */
export function chatOf(reply: (request: Request) => Reply | Promise<Reply>, commands = COMMANDS): ScriptedChat {
  const requests: Request[] = [];
  const handle = async (request: Request): Promise<Reply> => {
    requests.push(request);
    return reply(request);
  };
  return { commands, requests, handle };
}

export function screenOf(text: string, more: Partial<Screen<string>> = {}): Screen<string> {
  return { tone: "calm", text, rows: [{ buttons: [{ action: "go", label: "Go" }] }], ...more };
}

export function show(
  place: Place,
  text: string,
  more: Partial<Screen<string>> = {},
): Extract<Reply, { kind: "screen" }> {
  return { kind: "screen", place, screen: screenOf(text, more) };
}

/** A chat whose commands post a message with a Go button, and which leaves the rest to `reply`. */
export function pressable(reply: (request: Request) => Reply | Promise<Reply>): ScriptedChat {
  return chatOf((request) => (request.input.kind === "command" ? show("public", "Start") : reply(request)));
}

export function gridOf(special: Record<number, Partial<Button<string>>> = {}): Cell<string>[] {
  return Array.from({ length: 25 }, (_, at) => {
    const { label = "Reeds", ...rest } = special[at] ?? {};
    return { action: `cell${at}`, describe: () => label, emoji: "🌿", ...rest };
  });
}

/** Holds something up until the test lets it through. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** For `expect.poll`, whose own second is too short for a busy machine. */
export const PATIENTLY = { timeout: 30_000, interval: 10 };
