import { setFlagsFromString } from "node:v8";

/** For the bot, before its modules load. */
export function tuneRuntime(): void {
  // A press runs a little of a great deal of code, so much of it would otherwise stay interpreted.
  setFlagsFromString("--always-sparkplug");
}
