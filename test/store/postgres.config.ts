import { mergeConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default mergeConfig(base, { test: { globalSetup: ["test/store/postgres-setup.ts"] } });
