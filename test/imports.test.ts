// Imports point one way, as docs/architecture.md draws it.

import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.js';

const LAYERS = [
  ['puzzle'],
  ['solve'],
  ['generate'],
  ['packages.ts'],
  ['text', 'batch'],
  ['lists'],
  ['formats'],
  ['draw', 'programs'],
  ['book'],
  ['options'],
  ['inputs', 'grade', 'bench'],
  ['jobs', 'maker', 'library'],
  ['index.ts'],
  ['public-error.ts'],
  ['print'],
  ['cli', 'node.ts', 'workers'],
];
const PURE = ['puzzle', 'solve', 'generate'];
/** All that `batch` may know of the vocabulary. */
const NOT_ABOUT_PUZZLES = ['errors.js', 'message.js', 'phrasing.js', 'file-names.js'].map((name) =>
  join('src/puzzle', name),
);
const PLUMBING = ['read/options.js', 'write/csv.js', 'write/markup.js'].map((name) => join('src/formats', name));

const partOf = (path) => path.split(sep)[path.startsWith('src') ? 1 : 0].replace('.js', '.ts');
const layerOf = (path) => LAYERS.findIndex((parts) => parts.includes(partOf(path)));

const sources = ['src', 'workers']
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), 'utf8') }));

const imports = sources.flatMap(({ file, text }) =>
  Array.from(text.matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm), ([, name]) => ({
    file,
    isOurs: name.startsWith('.'),
    target: name.startsWith('.') ? join(dirname(file), name) : name,
  })),
);

test('every source file belongs to a layer', () => {
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(sources.map(({ file }) => file).filter((file) => layerOf(file) === -1)).toEqual([]);
});

test('a folder imports only from itself and the layers below', () => {
  expect(
    imports.filter(
      ({ file, target, isOurs }) => isOurs && partOf(file) !== partOf(target) && layerOf(target) >= layerOf(file),
    ),
  ).toEqual([]);
});

test('the lowest layers touch no file, process, terminal or package', () => {
  expect(imports.filter(({ file, isOurs }) => PURE.includes(partOf(file)) && !isOurs)).toEqual([]);
  expect(
    sources
      .filter(({ file, text }) => PURE.includes(partOf(file)) && /^(?! \*).*\b(process|console)\.\w/m.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

test('the options import nothing of Node, and no package', () => {
  expect(imports.filter(({ file, isOurs }) => partOf(file) === 'options' && !isOurs)).toEqual([]);
});

test('from lists to books, nothing is of Node', () => {
  const isPortable = ({ file }) =>
    ['text', 'lists', 'formats', 'draw', 'book', 'options', 'inputs', 'maker', 'library', 'print'].includes(
      partOf(file),
    );
  const ofNode = ({ target }) => isBuiltin(target) || target.startsWith(join('src', 'batch'));
  expect(imports.filter(isPortable).filter(ofNode)).toEqual([]);
  const usesGlobals = ({ text }) => /^(?! \*).*\b(?:process|Buffer)\.\w/m.test(text);
  expect(
    sources
      .filter(isPortable)
      .filter(usesGlobals)
      .map(({ file }) => file),
  ).toEqual([]);
});

test('no files import each other in a circle', () => {
  const left = new Map(sources.map(({ file }) => [file, []]));
  for (const { file, target, isOurs } of imports) if (isOurs) left.get(file).push(target.replace(/\.js$/, '.ts'));
  // A file that imports none of those left, or that none of them imports, is in no circle.
  for (let before = 0; before !== left.size; ) {
    before = left.size;
    const wanted = new Set([...left.values()].flat());
    for (const [file, targets] of left)
      if (!wanted.has(file) || !targets.some((target) => left.has(target))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
});

test('batch knows nothing of puzzles', () => {
  const fromBatch = imports.filter(
    ({ file, target, isOurs }) => isOurs && partOf(file) === 'batch' && partOf(target) !== 'batch',
  );
  expect(fromBatch.filter(({ target }) => !NOT_ABOUT_PUZZLES.includes(target))).toEqual([]);
});

test('grade knows a puzzle only through its assignments', () => {
  const general = imports.filter(
    ({ file, isOurs }) => isOurs && partOf(file) === 'grade' && !file.includes('assignments'),
  );
  const aboutPuzzles = ({ target }) =>
    target.includes(join('assignments', 'solver')) ||
    ([...PURE, 'formats'].includes(partOf(target)) && ![...NOT_ABOUT_PUZZLES, ...PLUMBING].includes(target));
  expect(general.filter(aboutPuzzles)).toEqual([]);
});
