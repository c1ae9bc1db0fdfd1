import { COMMANDS } from "../../commands/index.js";
import { Controller, type ControllerOptions } from "../chat/controller.js";
import type { Chat } from "../chat/protocol.js";
import { loadContent } from "../content/catalogue.js";
import type { Content } from "../engine/content.js";
import { Game } from "../game/game.js";
import type { Store } from "../game/store.js";

export interface AppOptions extends ControllerOptions {
  now?: () => number;
  content?: Content;
}

/** Wires the whole game, up to where an adapter takes over. */
export function createChat(store: Store, options: AppOptions): Chat {
  const { log, now = Date.now, content = loadContent() } = options;
  const game = new Game({ store, content, now, report: (details, message) => log.error(details, message) });
  return new Controller(game, COMMANDS, options);
}
