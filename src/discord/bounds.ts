/** Times count from the interaction's creation, unless they say otherwise. */
export interface Bounds {
  /** Requests taken and not yet answered. */
  inFlight: number;
  /** The same, on one message. */
  perMessage: number;
  /** With this many in flight, a new request is deferred before the game sees it. */
  crowd: number;
  /** So is one that is this old when its turn comes. */
  startMs: number;
  /** When to defer an answer that isn't ready. The time left is for the deferral's own trip. */
  answerMs: number;
  /** Discord's deadline for a first response. */
  deadlineMs: number;
  /** How long Discord may be silent on a request before it is sent again. */
  stallMs: number;
  /** The time between two identifies: Discord's five seconds, and one for clocks and trips that differ. */
  identifyMs: number;
  /** The first pause when a step of starting fails. It doubles each time. */
  startRetryMs: number;
}

export const DEFAULT_BOUNDS: Readonly<Bounds> = {
  inFlight: 5000,
  perMessage: 32,
  crowd: 256,
  startMs: 1500,
  answerMs: 2000,
  deadlineMs: 3000,
  stallMs: 1500,
  identifyMs: 6000,
  startRetryMs: 500,
};
