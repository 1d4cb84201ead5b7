// One run of a generator: its input, and its parsed output.
import type { RunResult } from '../../../programs/workspace.js';
import type { RunProgram } from '../../assignment.js';
import type { GeneratorInput } from './dialogue.js';
import { mentionsIn, parseLocations } from './read/locations.js';
import { clearestSquare, type Output, readOutput } from './read/output.js';
import type { Square } from './read/squares.js';
import { type Sighting, sightingsIn } from './replay.js';

export interface Attempt {
  readonly input: GeneratorInput;
  /** In capitals. */
  readonly words: readonly string[];
  readonly ran: RunResult;
  readonly output: Output;
}

export async function attempt(run: RunProgram, input: GeneratorInput, words: readonly string[]): Promise<Attempt> {
  const ran = await run(input);
  return { input, words, ran, output: readOutput(ran, words) };
}

/** The side of the square that was made, if one was. */
export function squareSize({ output }: Attempt): number | undefined {
  return clearestSquare(output)?.size;
}

/** Whether the output shows most of these words, in its text or its squares. */
export function shows({ output }: Attempt, words: readonly string[]): boolean {
  const seen = [...mentionsIn(output, words), ...output.squares.flatMap((square) => sightingsIn(square, words))];
  return new Set(seen.map(({ word }) => word)).size > words.length / 2;
}

/**
 * The words that can be read whole in one of its squares. An overwritten word may be spelled elsewhere by chance, so
 * where most of them start at their printed places, the others are left out.
 */
export function wholeWords({ output, words }: Attempt, square: Square): Sighting[] {
  const seen = sightingsIn(square, words);
  for (const { locations } of parseLocations(mentionsIn(output, words))) {
    const starts = new Map(locations.map(({ mention, row, col }) => [mention.word, row * square.size + col]));
    const located = seen.filter(({ word, cells }) => starts.get(word) === cells[0]);
    if (2 * located.length > seen.length) return located;
  }
  return seen;
}

/**
 * The whole words that the program surely placed. Outside a key, the filler may spell a three-letter word by chance.
 */
export function sureWords(made: Attempt, square: Square): Sighting[] {
  return wholeWords(made, square).filter(({ word }) => square === made.output.key || word.length > 3);
}
