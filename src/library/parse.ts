import { eachPuzzle } from '../formats/read/puzzles.js';
import { CORE_PARSE, type ParseOptions } from '../options/parse.js';
import { InputError } from '../puzzle/errors.js';
import { messageText } from '../puzzle/message.js';
import { type Puzzle, plainPuzzle } from '../puzzle/plain.js';
import { checkTextOrBytes, valuesOf } from './arguments.js';

/**
 * Reads one puzzle from text or from a file's bytes, in any layout that the command reads.
 *
 * @example
 * const puzzle = parse('2\n3\nCAT\nXYZ\n2\ncat\ndog\n');
 * console.log(puzzle.grid, puzzle.words); // [ 'CAT', 'XYZ' ] [ 'cat', 'dog' ]
 */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Puzzle {
  checkTextOrBytes('input', input);
  const { warn, ...reading } = valuesOf(CORE_PARSE, options);
  const puzzles = eachPuzzle(input, {
    ...reading,
    warn: (message, line) => warn?.(messageText(message), line),
  });
  let first: Puzzle | undefined;
  let count = 0;
  for (const puzzle of puzzles) if (count++ === 0) first = plainPuzzle(puzzle);
  if (!first || count > 1) throw new InputError(`there are ${count} puzzles here; parse them one at a time`);
  return first;
}
