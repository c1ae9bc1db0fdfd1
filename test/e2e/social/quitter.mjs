// A process of its own: it ends all the sorties that it is sent at once, and answers with those that felled the boss.
import { once } from "node:events";
import pRetry from "p-retry";
import { loadContent } from "../../../dist/src/content/catalogue.js";
import { Game } from "../../../dist/src/game/game.js";
import { StoreUnavailable } from "../../../dist/src/game/store.js";
import { openStore } from "../../../dist/src/store/open.js";

const [url, now] = process.argv.slice(2);
const store = await openStore(url);
const game = new Game({ store, content: loadContent(), now: () => Number(now), report: console.error });
process.send("ready");

// On SQLite one process can keep the other waiting until it says that nothing was saved. Its player presses again.
const end = ({ actor, runId }) =>
  pRetry(() => game.play(actor, { requestId: `end ${runId}`, runId, revision: null, order: { verb: "quit" } }), {
    shouldRetry: ({ error }) => error instanceof StoreUnavailable && url.startsWith("file:"),
    factor: 1,
  });
const [sorties] = await once(process, "message");
const outcomes = await Promise.all(sorties.map(end));
await store.close();
process.send(outcomes.filter(({ id, news }) => news?.siege?.runId === id).map(({ id }) => id));
