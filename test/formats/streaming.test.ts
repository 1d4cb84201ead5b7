import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPuzzles } from '../../src/formats/read/puzzles.js';
import { decode } from '../../src/text/decode.js';
import { jsonRecords } from '../../src/text/json-records.js';
import { decodeInPieces } from '../../src/text/pieces.js';

const PUZZLE = '{"grid":["CAT"],"words":["CAT"]}';
const valuesOf = (text, spread) => Array.from(jsonRecords(text.split(/(?<=[,\n])/), spread), ({ value }) => value);
const failing = (fields) => expect.objectContaining(fields);

test('records are what JSON.parse gives, however the text is laid out and cut', () => {
  const property = fc.property(fc.array(fc.jsonValue({ maxDepth: 3 })), fc.nat(2), (values, indent) => {
    const text = JSON.stringify(values, null, indent);
    const parsed = JSON.parse(text);
    expect(valuesOf(`# a, "[b\n${text}`, true)).toEqual(parsed);
    expect(valuesOf(text, false)).toEqual([parsed]);
    expect(valuesOf(values.map((value) => JSON.stringify(value)).join('\n'), false)).toEqual(parsed);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a line is taken exactly when JSON.parse takes it', () => {
  const signs = fc.array(fc.constantFrom(...'[[]]{},, 1"\\', '"a":', '{}', '[]'), { maxLength: 7 });
  const takes = (read) => {
    try {
      return read();
    } catch {
      return 'refused';
    }
  };
  const property = fc.property(signs, (parts) => {
    const text = `[${parts.join('')}]`;
    expect(takes(() => valuesOf(text, true))).toEqual(takes(() => JSON.parse(text)));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ['a cut first line', `{"grid":["CAT"]\n${PUZZLE}\n${PUZZLE}`, 1],
  ['a cut later line', `${PUZZLE}\n{"grid":[\n${PUZZLE}`, 2],
  ['a missing comma', `[\n${PUZZLE}\n${PUZZLE}\n]`, 3],
  ['an array that is not closed', `[\n${PUZZLE},\n${PUZZLE}\n`, 3],
  ['a bad entry', `[\n${PUZZLE},\n{"grid":1}\n]`, 3],
])('%s is named by its line', (_, text, line) => {
  expect(() => readPuzzles(text)).toThrow(failing({ code: 'bad-input', line }));
});

test('a large file is the same text in pieces as whole, in any encoding', () => {
  const text = `\ufeff${'e\u0301,\u0301Ж\u00a0x\r\n'.repeat(100_000)}`;
  const pieces = [...decodeInPieces(Buffer.from(text), {})];
  expect(pieces.length).toBeGreaterThan(10);
  expect(pieces.join('') === decode(text, {})).toBe(true);
  expect([...decodeInPieces(Buffer.from(text, 'utf16le'), {})].join('') === decode(text, {})).toBe(true);
  expect(() => decodeInPieces(Buffer.from(`${text}\ufffd`), {})).toThrow(failing({ line: 100_001 }));
});
