import { occurrenceAt } from '../../puzzle/place.js';
import { JSON_VERSION, plainHead, plainWords } from '../../puzzle/plain.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { wordLength } from '../../puzzle/words.js';
import type { Answers } from './pieces.js';

/** JSON in which no control code is left bare: `JSON.stringify` passes DEL and the C1 range. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One puzzle and its answers as one line of JSON, in parts. */
export function* jsonParts(puzzle: Puzzle, answers: Answers, file?: string): Iterable<string> {
  const { grid, words } = puzzle;
  yield `${safeJson({ version: JSON_VERSION, file, ...plainHead(puzzle) }).slice(0, -1)},"words":[`;
  const entries = plainWords(puzzle, grid.alphabet);
  let index = 0;
  for (const places of answers) {
    yield `${index === 0 ? '' : ','}${safeJson(entries[index]).slice(0, -1)},"at":[`;
    let comma = '';
    for (const place of places) {
      yield comma + JSON.stringify(occurrenceAt(grid, place, wordLength(words, index)));
      comma = ',';
    }
    yield ']}';
    index++;
  }
  yield ']}\n';
}
