import { defineConfig } from "vitest/config";

// Each install may compile better-sqlite3.
export default defineConfig({ test: { include: ["test/package/installs.ts"], testTimeout: 1_200_000 } });
