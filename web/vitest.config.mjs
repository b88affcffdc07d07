import { defineConfig } from "vitest/config";

export default defineConfig({
  // The tests read tests/fixtures.
  server: { fs: { allow: [".."] } },
  oxc: { jsx: { importSource: "preact" } },
  test: { environment: "happy-dom", include: ["src/**/*.test.{ts,tsx}"], pool: "threads" },
});
