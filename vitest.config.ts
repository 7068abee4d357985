import { defineConfig } from 'vitest/config';

/** It replaces a module of the engine, so it cannot share the engine with the others. */
const MOCKING = 'test/faults.test.ts';

export default defineConfig({
  test: {
    // Tests run real bundlers and Chromium, which bring threads of their own.
    maxWorkers: 2,
    testTimeout: 240_000,
    hookTimeout: 240_000,
    projects: [
      // A worker loads the bundlers and the engine once for all its files.
      {
        extends: true,
        test: { name: 'main', include: ['test/**/*.test.{ts,tsx}'], exclude: [MOCKING], isolate: false },
      },
      { extends: true, test: { name: 'faults', include: [MOCKING] } },
    ],
  },
});
