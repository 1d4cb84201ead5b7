import { expect, test } from 'vitest';
import * as api from '../src/index.js';
import { EXAMPLE, EXAMPLE_ANSWERS, scratch } from './support/command.js';
import { ROWS, WORDS } from './support/puzzles.js';

const { check, format, generate, InputError, parse, prepareGrid, prepareWords, solve } = api;

test('the API is this and no more', () => {
  expect(Object.keys(api).sort()).toEqual([
    'InputError',
    'check',
    'format',
    'generate',
    'parse',
    'prepareGrid',
    'prepareWords',
    'solve',
  ]);
});

test('a puzzle is plain data, from text or bytes', () => {
  expect(parse(EXAMPLE)).toEqual({ grid: ROWS, words: WORDS, wrap: true });
  expect(parse(Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le'))).toEqual(parse(EXAMPLE));
});

test.each(['classic', 'json', 'csv', 'text'])('the %s format is what the command prints', async (name) => {
  expect(format(solve(parse(EXAMPLE)), name)).toBe(
    (await scratch().run(['solve', '--format', name], { input: EXAMPLE })).stdout,
  );
});

test('a solution is the JSON format, and takes the options of the command', () => {
  const puzzle = { grid: ['ABA'], words: ['a-b', 'É'] };
  expect(solve(puzzle, { all: true, wrap: false })).toStrictEqual({
    version: 1,
    grid: ['ABA'],
    wrap: false,
    words: [
      {
        word: 'AB',
        label: 'a-b',
        at: [
          { row: 0, col: 0, endRow: 0, endCol: 1, direction: 'E' },
          { row: 0, col: 2, endRow: 0, endCol: 1, direction: 'W' },
        ],
      },
      { word: 'É', at: [] },
    ],
  });
  expect(solve(puzzle, { engine: 'naive' })).toEqual(solve(puzzle));
});

test("check judges another solver's output", () => {
  expect(check(parse(EXAMPLE), Buffer.from(EXAMPLE_ANSWERS)).faultless).toBe(true);
  expect(check(parse(EXAMPLE), EXAMPLE_ANSWERS.replace('0 4', '4 0')).right.map(Number).join('')).toBe('10111111');
});

test('a generated puzzle is reproducible, and its key is its only solution', () => {
  const made = generate(['apple', 'Ice cream', 'pear'], { size: 9, seed: 1 });
  expect(generate(['apple', 'Ice cream', 'pear'], { size: 9, seed: 1 })).toEqual(made);
  expect(solve(made, { all: true, engine: 'naive' })).toEqual(made);
  expect(generate(['apple'], { seed: undefined }).seed).toEqual(expect.any(Number));
});

test('bad input throws InputError, with the line where there is one', () => {
  expect(() => parse(EXAMPLE.replace('FUGLVRUT', 'FUG'))).toThrow(
    expect.objectContaining({ name: 'InputError', line: 5 }),
  );
  expect(() => solve({ grid: ['AB', 'C'], words: [] })).toThrow(InputError);
  expect(() => solve({ grid: [], words: [] })).toThrow(InputError);
  expect(() => parse(EXAMPLE, { words: 'CAT' })).toThrow(/array of strings/);
  expect(() => parse(new ArrayBuffer(1))).toThrow(InputError);
  expect(() => format(parse(EXAMPLE))).toThrow(/solve it first/);
  expect(() => generate(['elephant', 'crocodile'], { size: 3 })).toThrow(InputError);
});

const PUZZLE = { grid: ['CAT', 'XYZ'], words: ['cat'] };
const EAST = { row: 0, col: 0, direction: 'E' };
const withAt = (...at) => ({ ...PUZZLE, words: [{ word: 'CAT', at }] });
const withCode = (code, values = {}) => expect.objectContaining({ name: 'InputError', code, values });

test.each([
  ['secret', 'pear'],
  ['secret', [5]],
  ['languages', 'en'],
  ['languages', ['xx']],
  ['message', 5],
  ['message', '?!'],
  ['wrap', 'no'],
  ['size', Number.NaN],
  ['size', '9'],
  ['rows', 2.5],
  ['cols', 101],
  ['seed', Number.NaN],
  ['directions', []],
  ['directions', ['UP']],
  ['difficulty', 'toString'],
  ['shape', {}],
  ['warn', true],
])('generate refuses %s: %j', (option, value) => {
  expect(() => generate(['apple'], { [option]: value })).toThrow(withCode('bad-option', { option }));
});

test.each([
  ['no options', () => solve(PUZZLE, null), 'bad-option'],
  ['an index for options', () => [PUZZLE].map(solve), 'bad-option'],
  ['an ArrayBuffer', () => check(PUZZLE, new ArrayBuffer(1)), 'bad-input'],
  ['a format', () => format(solve(PUZZLE), 'xml'), 'bad-option'],
  ['no output', () => check(PUZZLE), 'bad-input'],
  ['a row outside', () => format(withAt({ ...EAST, row: 1234 })), 'bad-input'],
  ['a column outside', () => format(withAt({ ...EAST, col: 3 }), 'text'), 'bad-input'],
  ['a fraction', () => format(withAt({ ...EAST, row: 0.5 }), 'csv'), 'bad-input'],
  ['a later direction', () => format(withAt(EAST, { ...EAST, direction: 'up' })), 'bad-input'],
  ['a hole among the words', () => prepareWords(Array(2)), 'bad-input'],
  ['a hole among the rows', () => prepareGrid(Array(2)), 'bad-input'],
])('%s is refused', (_, call, code) => expect(call).toThrow(withCode(code)));

test('no value in any argument, field or option gives another kind of error', () => {
  const values = [undefined, null, Number.NaN, -1, 1.5, 7n, Symbol(), '', 'x', true, () => {}, {}, Object.create(null)];
  const odd = [...values, ...values.map((value) => [value]), [], Array(1), [Array(1)], new Map()];
  const eachKey = (keys, call) => keys.split(' ').map((key) => (value) => call({ [key]: value }));
  const calls = [
    ...[parse, solve, format, check, generate, prepareGrid, prepareWords],
    ...[prepareGrid(ROWS).solve, prepareWords(WORDS).solve],
    ...[
      [parse, EXAMPLE],
      [solve, PUZZLE],
      [format, withAt()],
      [check, PUZZLE],
      [generate, ['cat']],
    ].map(
      ([call, first]) =>
        (value) =>
          call(first, value),
    ),
    (value) => format(withAt(value)),
    ...eachKey('version grid words wrap title seed', (field) => format({ ...withAt(), ...field }, 'json')),
    ...eachKey('word label secret at', (field) =>
      format({ ...PUZZLE, words: [{ word: 'A', at: [], ...field }] }, 'text'),
    ),
    ...eachKey('row col direction', (field) => format(withAt({ ...EAST, ...field }))),
    ...eachKey('encoding strict words column warn wrap', (options) =>
      parse(Buffer.from('CAÉ\nXYZ\n\ncat', 'latin1'), options),
    ),
    ...eachKey('all engine wrap ignoreAccents', (options) => prepareWords(WORDS, options).solve(ROWS)),
    ...eachKey('size seed directions shape message secret languages', (options) => generate(['cat'], options)),
  ];
  const errors = calls.flatMap((call) =>
    odd.flatMap((value) => {
      try {
        call(value);
        return [];
      } catch (error) {
        return [error];
      }
    }),
  );
  expect(errors.length).toBeGreaterThan(calls.length);
  expect(errors.filter((error) => !(error instanceof InputError))).toEqual([]);
});

test('an option that is undefined or null is not given', () => {
  expect(solve(PUZZLE, { all: undefined, wrap: null })).toStrictEqual(solve(PUZZLE));
});

test.each([
  ['parse', (options) => parse(EXAMPLE, options)],
  ['solve', (options) => solve(PUZZLE, options)],
  ['prepareGrid', (options) => prepareGrid(ROWS, options)],
  ['prepareWords', (options) => prepareWords(WORDS, options)],
  ['check', (options) => check(PUZZLE, '0 0', options)],
  ['generate', (options) => generate(['cat'], options)],
])('%s refuses a misspelt option, and names those that it has', (_, call) => {
  expect(() => call({ noWrap: true })).toThrow(withCode('bad-option', { option: 'noWrap' }));
  expect(() => call({ noWrap: true })).toThrow(/`noWrap` is not an option; choose from .*wrap/);
  expect(() => call({ wrap: 'no' })).toThrow('`wrap` is on or off; give true or false, not "no"');
});

test('what a form leaves empty is no message, and a seed comes back as it was given', () => {
  const { grid } = generate(['cat'], { seed: 7 });
  expect(generate(['cat'], { seed: '7', message: '' })).toMatchObject({ grid, seed: '7' });
});

test('a limit is given with the figure that passed it', () => {
  expect(() => prepareGrid(['A'.repeat(1001)])).toThrow(withCode('over-limit', { limit: 1000, actual: 1001 }));
});

test('a message points only to options that the function has', () => {
  expect(() => generate(Array.from({ length: 400 }, (_, at) => String(at * 7919).padEnd(90, 'ABCDEFG')))).toThrow(
    /; use fewer words$/,
  );
});

test('check reads UTF-16', () => {
  expect(check(parse(EXAMPLE), Buffer.from(`\ufeff${EXAMPLE_ANSWERS}`, 'utf16le')).faultless).toBe(true);
});

test('a result may be edited or copied, and is taken as it then stands', () => {
  const puzzle = parse('2\n3\nCAT\nXYZ\n1\nCAT\n');
  const solution = solve(puzzle);
  puzzle.grid.reverse();
  puzzle.words.push('ZY');
  expect(format(solve(puzzle))).toBe('1 0\n0 2\n');
  expect(format(structuredClone(solution))).toBe('0 0\n');
  solution.words[0].at[0].col = 2;
  expect(format(JSON.parse(JSON.stringify(solution)))).toBe('0 2\n');
});

test.each([
  [['C++', 'C#', 'Java'], {}, '"C++" has only one letter'],
  [['well', "we'll", 'Java'], {}, 'has the same letters as "well"'],
  [['Java', 'TypeScript'], { size: 5 }, '"TypeScript" is too long'],
  [['Java'], { secret: ['x'] }, '"x" has only one letter'],
])('generate(%j, %j) leaves a word out only if it can warn, or is told that it may', (words, options, cause) => {
  expect(() => generate(words, options)).toThrow(cause);
  for (const leave of [{ warn() {} }, { requireAll: false }])
    expect(generate(words, { ...options, ...leave }).words.map(({ word }) => word)).toContain('JAVA');
});
