import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only catches a hang: speed is measured by the bench.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 300_000 },
});
