// The `@example` of each of the core's exports: it prints what its comments say, and it compiles.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { expect, test } from 'vitest';
import * as api from '../src/index.js';
import { ROOT, scratch } from './support/command.js';

const NAMES = Object.keys(api);
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const LIBRARY = join(ROOT, 'src/library');
const SOURCE = readdirSync(LIBRARY)
  .map((file) => readFileSync(join(LIBRARY, file), 'utf8'))
  .join('');

const WRONG_OPTIONS = ['{ noWrap: true }', "{ wrap: 'no' }", "{ secret: 'dog' }", "{ directions: ['UP'] }"];

function exampleOf(name) {
  const [, lines] = SOURCE.match(new RegExp(`@example\n((?: \\* .*\n)+) \\*/\nexport \\w+ ${name}\\b`));
  return lines.replace(/^ \* /gm, '');
}

test.each(NAMES)('the example of %s prints what its comments say', (name) => {
  const code = exampleOf(name);
  const printed = [];
  const console = { log: (...values) => printed.push(format(...values)) };
  new Function('console', ...NAMES, code)(console, ...Object.values(api));
  expect(printed).toEqual(code.match(/(?<=\); \/\/ ).*/g));
});

test("the published types and the examples compile strictly without Node's types", () => {
  const folder = scratch();
  const tsc = (...args) => spawnSync(process.execPath, [TSC, ...args], { cwd: folder.dir, encoding: 'utf8' });
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: 'nodenext',
    lib: ['es2022'],
    types: [],
  };
  const files = {
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['use.ts'] }),
    'use.ts': `import { ${NAMES} } from './types/index.js';
      declare const console: { log(...values: unknown[]): void };
      ${NAMES.map((name) => `{${exampleOf(name)}}`).join('\n')}
      generate(['cat'], { directions: ['E', 'diagonal'], shape: 'heart', seed: 1, secret: ['dog'], languages: [] });
      solve({ grid: ['AB'], words: ['ab'], wrap: undefined }, { all: undefined });
      declare const error: InputError;
      if (error.code === 'over-limit') error.values.limit satisfies number;
      // @ts-expect-error
      if (error.code === 'no-room') error.values.limit;
      import { makeBook, makePicture } from './types/print.js';
      makePicture(generate(['cat']), { format: 'png' }) satisfies Promise<Uint8Array>;
      makeBook([{ title: 'Pets', words: ['cat'] }, generate(['dog'])], { cover: true, title: undefined });
      ${WRONG_OPTIONS.map((options) => `// @ts-expect-error\ngenerate(['cat'], ${options});`).join('\n')}`,
    'jobs.ts': `import { gradeClass, makeBook } from './types/node.js';
      makeBook([], { out: 'a.pdf', keysPerPage: 4, difficulty: 'easy-hard', before: 'a.txt', after: ['b.txt'] });
      gradeClass('a', { rubric: { weights: { a: 1 }, hidden: 'a' }, languages: { Lua: { extensions: '.lua', run: 'lua {}' } } });
      // @ts-expect-error
      makeBook([], { keysPerPage: 3 });
      // @ts-expect-error
      gradeClass('a', { rubric: { slip: 1 } });`,
    'jobs.json': JSON.stringify({
      compilerOptions: { ...compilerOptions, lib: ['es2022', 'dom'] },
      files: ['jobs.ts'],
    }),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(folder.path(name), text);
  execFileSync(process.execPath, ['declarations.mjs', folder.path('types')], { cwd: ROOT });
  expect(tsc()).toMatchObject({ stdout: '', status: 0 });
  expect(tsc('-p', 'jobs.json')).toMatchObject({ stdout: '', status: 0 });
  expect(folder.list('types')).toEqual(['index.d.ts', 'node.d.ts', 'print.d.ts']);
  // An editor shows these comments on the options' types, which are mapped from the tables.
  expect(folder.read('types/index.d.ts')).toMatch(/with `wrap: false` do not \*\/\s+wrap:/);
});
