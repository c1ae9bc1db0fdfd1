import type { Download } from "../chat/protocol.js";

const DOWNLOAD_TIMEOUT_MS = 10_000;

/** Counts the bytes as they come, since a declared size proves nothing. */
export async function download(url: string, limit: number, timeoutMs = DOWNLOAD_TIMEOUT_MS): Promise<Download> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const { ok, body } = await fetch(url, { signal });
    if (!ok || !body) {
      await body?.cancel();
      return { failure: "failed" };
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > limit) return { failure: "too-large" };
      chunks.push(chunk);
    }
    return { bytes: Buffer.concat(chunks) };
  } catch {
    return { failure: signal.aborted ? "stalled" : "failed" };
  }
}
