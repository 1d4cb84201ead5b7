import { availableParallelism } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // One more than the cores, since the queue's and the sandbox's tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    restoreMocks: true,
    // The tests start thousands of processes. Node starts slowly with extra certificates, and a version manager's
    // Python more slowly than the system's.
    env: { NODE_EXTRA_CA_CERTS: '', PATH: [dirname(process.execPath), '/usr/bin', process.env.PATH].join(delimiter) },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
