import { defineConfig } from "vitest/config";

// Each install may compile better-sqlite3, and leaves tens of thousands of files to remove.
export default defineConfig({
  test: { include: ["test/package/installs.ts"], testTimeout: 1_200_000, hookTimeout: 300_000 },
});
