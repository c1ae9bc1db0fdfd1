import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { within } from "../discord/timeout.js";

const PING_TIMEOUT_MS = 2000;

export interface Probes {
  gateway(): boolean;
  database(): Promise<boolean>;
}

/** Serves `/health`: 200 while both the gateway and the database work, and 503 otherwise. */
export async function serveHealth(host: string, port: number, probes: Probes): Promise<Server> {
  const server = createServer(async (request, response) => {
    if (request.url?.split("?")[0] !== "/health") return response.writeHead(404).end();
    const database = await within(PING_TIMEOUT_MS, probes.database(), "no answer").catch(() => false);
    const gateway = probes.gateway();
    const ok = gateway && database;
    response.writeHead(ok ? 200 : 503, { "content-type": "application/json", "cache-control": "no-store" });
    return response.end(JSON.stringify({ ok, gateway, database }));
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
