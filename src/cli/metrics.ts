import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Log } from "../chat/protocol.js";
import type { Meter } from "../discord/meter.js";

/** In seconds. Deferrals begin at 2, and Discord's deadline is 3. */
const ANSWER_BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10];

/** What `/metrics` shows. No label names a person or a server. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests = this.#counter("requests", "Presses, commands, forms and suggestions", "kind", "fate");
  readonly #deferrals = this.#counter("deferrals", "Requests that were deferred before they were answered");
  readonly #refusals = this.#counter("discord_refusals", "Tries at an answer that failed", "status");
  readonly #pictures = this.#counter("pictures_left_out", "Screens that were sent without their picture");
  readonly #errors = this.#counter("errors", "Faults in Mirekeep, each logged as an error");
  readonly #answerTime = new Histogram({
    name: "mirekeep_answer_seconds",
    help: "From a request's creation until Discord had the whole answer",
    labelNames: ["kind"],
    buckets: ANSWER_BUCKETS,
    registers: [this.registry],
  });

  readonly meter: Meter = {
    request: (kind, fate, seconds) => {
      this.#requests.inc({ kind, fate });
      if (fate === "answered") this.#answerTime.observe({ kind }, seconds);
    },
    deferral: () => this.#deferrals.inc(),
    refusal: (status) => this.#refusals.inc({ status }),
    pictureLeftOut: () => this.#pictures.inc(),
  };

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  /** The same log, with its errors counted. */
  counting(log: Log): Log {
    return {
      debug: (details, message) => log.debug(details, message),
      info: (details, message) => log.info(details, message),
      warn: (details, message) => log.warn(details, message),
      error: (details, message) => {
        this.#errors.inc();
        log.error(details, message);
      },
    };
  }

  watchQueues(depths: () => Record<string, number>): void {
    const gauge = new Gauge({
      name: "mirekeep_queue_depth",
      help: "What is waiting or under way",
      labelNames: ["queue"],
      registers: [this.registry],
      collect: () => {
        for (const [queue, depth] of Object.entries(depths())) gauge.set({ queue }, depth);
      },
    });
  }

  #counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `mirekeep_${name}_total`, help, labelNames, registers: [this.registry] });
  }
}
