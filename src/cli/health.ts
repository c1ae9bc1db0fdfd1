import { once } from "node:events";
import { createServer, type Server } from "node:http";
import pTimeout from "p-timeout";
import type { Registry } from "prom-client";

const PING_TIMEOUT_MS = 2000;

export interface Probes {
  gateway(): boolean;
  answers(): boolean;
  database(): Promise<boolean>;
}

interface Page {
  status: number;
  type: string;
  body: string;
}

async function healthPage(probes: Probes): Promise<Page> {
  const database = await pTimeout(probes.database(), { milliseconds: PING_TIMEOUT_MS }).catch(() => false);
  const parts = { gateway: probes.gateway(), answers: probes.answers(), database };
  const ok = Object.values(parts).every(Boolean);
  return { status: ok ? 200 : 503, type: "application/json", body: JSON.stringify({ ok, ...parts }) };
}

async function pageAt(path: string | undefined, probes: Probes, metrics: Registry): Promise<Page> {
  if (path === "/health") return healthPage(probes);
  if (path === "/metrics") return { status: 200, type: metrics.contentType, body: await metrics.metrics() };
  return { status: 404, type: "text/plain", body: "Try /health or /metrics.\n" };
}

/** Serves `/health`, which is 200 while every probe passes and 503 otherwise, and `/metrics`. */
export async function serveHealth(host: string, port: number, probes: Probes, metrics: Registry): Promise<Server> {
  const server = createServer(async (request, response) => {
    const { status, type, body } = await pageAt(request.url?.split("?")[0], probes, metrics);
    response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? "the port is in use" : code;
    throw new Error(`Could not serve /health on ${host}:${port} (${reason}). Check HEALTH_PORT and HEALTH_HOST.`);
  }
}
