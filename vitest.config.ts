import { availableParallelism } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { defineConfig } from 'vitest/config';
import { COMPILED } from './test/support/compile.js';

const common = {
  alias: [{ find: /^(?:\.\.\/)+src\//, replacement: `${COMPILED}/` }],
  server: { deps: { external: [/\/dist\//] } },
  // One more than the cores, since the queue's and the sandbox's tests often wait.
  maxWorkers: availableParallelism() + 1,
  isolate: false,
  // Grading starts thousands of programs. Node starts slowly with extra certificates, and a version manager's Python
  // more slowly than the system's.
  env: { NODE_EXTRA_CA_CERTS: '', PATH: [dirname(process.execPath), '/usr/bin', process.env.PATH].join(delimiter) },
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    globalSetup: 'test/support/compile.ts',
    projects: [
      { test: { ...common, name: 'quick', include: ['test/**/*.test.ts'], exclude: ['test/system'] } },
      { test: { ...common, name: 'system', include: ['test/system/*.test.ts'] } },
    ],
  },
});
