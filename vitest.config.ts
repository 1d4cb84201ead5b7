import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // One more than the cores, since the queue's and the sandbox's tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    restoreMocks: true,
    // With this set, each of the many Node processes that the tests start would first read every certificate.
    env: { NODE_EXTRA_CA_CERTS: '' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
