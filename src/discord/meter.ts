import type { Input } from "../chat/protocol.js";

/** `expired`: it could no longer be answered, so the game never saw it. `lost`: the game's answer didn't arrive. */
export type Fate = "answered" | "busy" | "expired" | "lost";

/** What the adapter reports for a host's metrics. */
export interface Meter {
  /** `seconds` count from the interaction's creation. */
  request(kind: Input["kind"], fate: Fate, seconds: number): void;
  deferral(): void;
  /** One try that Discord refused with an HTTP status, or that the network failed. */
  refusal(status: number | "network"): void;
  pictureLeftOut(): void;
}

export const NO_METER: Meter = { request() {}, deferral() {}, refusal() {}, pictureLeftOut() {} };
