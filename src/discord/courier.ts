import { setTimeout as sleep } from "node:timers/promises";
import { APIVersion, DefaultRestOptions, DefaultUserAgent } from "discord.js";
import pRetry, { AbortError } from "p-retry";
import { FormData, Pool, type Dispatcher as Undici } from "undici";
import { isTransient, Refusal, reasonOf } from "./failures.js";
import type { Attachment } from "./message.js";
import type { Meter } from "./meter.js";
import type { Reach } from "./reach.js";

export const CONNECTIONS = 512;
/** Players think between presses. Without this, each pause of four seconds would cost a TLS handshake. */
const KEEP_ALIVE_MS = 5 * 60_000;
const RETRIES = 4;
const FIRST_RETRY_MS = 100;
/** For a try that carries files, or that there is no time to repeat. */
const PATIENT_MS = 15_000;
/** undici's time-outs tick at this rate, and so come up to this much late. */
const TICK_MS = 500;

const FORM_HEADERS = { "user-agent": DefaultUserAgent };
const JSON_HEADERS = { ...FORM_HEADERS, "content-type": "application/json" };

export interface Parcel {
  method: "POST" | "PATCH";
  route: string;
  body: object;
  files?: readonly Attachment[];
  /** Reads what Discord answers. Without it, that is thrown away. */
  onAnswer?: ((answer: unknown) => void) | undefined;
  /** No try is repeated after this, by `performance.now()`. */
  deadline: number;
  /** How long Discord may be silent before a try is given up. */
  stallMs: number;
}

/** As long as can be, since a slow Discord is not helped by repeats, while leaving time for one more try. */
function patienceOf(timeLeft: number, stallMs: number): number {
  if (timeLeft < TICK_MS) return PATIENT_MS;
  return Math.ceil(Math.min(stallMs, Math.max(TICK_MS, timeLeft - 2 * TICK_MS)));
}

function encode(body: object, files: readonly Attachment[]): Buffer | FormData {
  const json = JSON.stringify(body);
  if (files.length === 0) return Buffer.from(json);
  const form = new FormData();
  form.append("payload_json", json);
  for (const [index, { name, type, data }] of files.entries()) {
    form.append(`files[${index}]`, new Blob([data], { type }), name);
  }
  return form;
}

/** What stands in front of Discord refuses in HTML, so the body may be anything. */
async function refusalOf({ statusCode, headers, body }: Undici.ResponseData): Promise<Refusal> {
  const said = (await body.json().catch(() => null)) as { code?: number; message?: string; errors?: object } | null;
  const message = `${said?.message ?? `HTTP ${statusCode}`}${said?.errors ? ` ${JSON.stringify(said.errors)}` : ""}`;
  const waitMs = Number(headers["retry-after"]) * 1000 || 0;
  const isBan = statusCode === 429 && (headers["x-ratelimit-scope"] ?? "global") === "global";
  return new Refusal(message, statusCode, said?.code, waitMs, isBan);
}

/**
 * Carries answers to Discord. discord.js's REST client isn't used for them: it gives up on a closed socket, waits
 * 15 seconds on a stalled one, and repeats a 429 without end, whereas an answer has three seconds.
 */
export class Courier {
  readonly #pool: Pool;
  readonly #base: string;

  constructor(
    apiUrl: string | undefined,
    stallMs: number,
    private readonly reach: Reach,
    private readonly meter: Meter,
  ) {
    const { origin, pathname } = new URL(`${apiUrl ?? DefaultRestOptions.api}/v${APIVersion}`);
    this.#base = pathname;
    this.#pool = new Pool(origin, {
      connections: CONNECTIONS,
      keepAliveTimeout: KEEP_ALIVE_MS,
      connectTimeout: stallMs,
      bodyTimeout: PATIENT_MS,
    });
  }

  get waiting(): number {
    return this.#pool.stats.size;
  }

  /** Rejects with the last try's failure. */
  async send({ method, route, body, files = [], deadline, stallMs, onAnswer }: Parcel): Promise<void> {
    const headers = files.length > 0 ? FORM_HEADERS : JSON_HEADERS;
    const request = { method, path: this.#base + route, headers, body: encode(body, files) };
    const attempt = async (): Promise<void> => {
      if (!(await this.reach.clearance(deadline))) throw new AbortError(new Refusal("rate limited", 429));
      const headersTimeout = files.length > 0 ? PATIENT_MS : patienceOf(deadline - performance.now(), stallMs);
      await this.#try({ ...request, headersTimeout }, onAnswer);
    };
    try {
      await pRetry(attempt, {
        retries: RETRIES,
        minTimeout: FIRST_RETRY_MS,
        shouldRetry: ({ error }) => this.#waitToRepeat(error, deadline),
      });
    } catch (error) {
      if (isTransient(error) && !isRouteLimit(error)) this.reach.lost(reasonOf(error));
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #try(request: Undici.RequestOptions, onAnswer: Parcel["onAnswer"]): Promise<void> {
    const response = await this.#pool.request(request).catch((error) => {
      this.meter.refusal("network");
      throw error;
    });
    if (response.statusCode < 300) {
      this.reach.heard();
      // The request has worked, so an answer that can't be read mustn't have it repeated.
      return onAnswer ? response.body.json().then(onAnswer, () => {}) : response.body.dump();
    }
    this.meter.refusal(response.statusCode);
    const refusal = await refusalOf(response);
    if (refusal.isBan) this.reach.banned(refusal.waitMs);
    else if (refusal.status < 500) this.reach.heard();
    throw refusal;
  }

  /** False if another try could not help, or would come too late. */
  async #waitToRepeat(error: Error, deadline: number): Promise<boolean> {
    const waitMs = error instanceof Refusal ? error.waitMs : 0;
    if (!isTransient(error) || performance.now() + waitMs > deadline) return false;
    await sleep(waitMs);
    return true;
  }
}

function isRouteLimit(error: unknown): boolean {
  return error instanceof Refusal && error.status === 429 && !error.isBan;
}
