// Answers a file of any format as text, through the general reader.

import { outputNamer } from '../../batch/outputs.js';
import { eachPuzzle } from '../../formats/read/puzzles.js';
import { formatAnswers, type Solved, solveWithAdvice } from '../../formats/write/answers.js';
import { inPieces } from '../../formats/write/pieces.js';
import { displayName, STDIN } from '../../puzzle/file-names.js';
import { ENGINES } from '../../solve/engines.js';
import type { Source } from '../../text/source.js';
import { withSource } from '../../text/workbook.js';
import { fileWarnings, LONGEST_HELD, type LongReport, longReport } from '../file-report.js';
import type { Answerer, SolveResult, SolveSettings, Write } from './settings.js';

/** A file's answers, made as they are taken. The result is complete once all have been. */
export function solveLazily(
  input: string,
  source: Source,
  { read, answer, engine: name }: SolveSettings,
): { result: SolveResult; parts: Iterable<string> } {
  const engine = ENGINES[name];
  const { warnings, warn } = fileWarnings(displayName(input));
  const result: SolveResult = { puzzles: 0, words: 0, found: 0, warnings };

  function* solveEach(): Iterable<Solved> {
    for (const puzzle of eachPuzzle(source, { ...read, warn })) {
      const solved = solveWithAdvice(puzzle, engine, warn);
      result.puzzles++;
      result.words += solved.places.length;
      result.found += solved.found;
      yield solved;
    }
  }

  return { result, parts: formatAnswers(solveEach(), engine, answer, input === STDIN ? undefined : input) };
}

export function textAnswerer(settings: SolveSettings): Answerer {
  const { read, answer, mirror } = settings;
  const outputOf = mirror && outputNamer(mirror);

  function solveAny(input: string, source: Source, write: Write): SolveResult | LongReport {
    const { result, parts } = solveLazily(input, source, settings);
    if (outputOf) {
      write(outputOf(input), inPieces(parts));
      return result;
    }
    const pieces: string[] = [];
    let length = 0;
    for (const piece of inPieces(parts)) {
      pieces.push(piece);
      length += piece.length;
      // One puzzle's first places take about as much room as the puzzle, and may have been slow to find.
      if (length > LONGEST_HELD && (answer.all || result.puzzles > 1))
        return longReport(input, source, eachPuzzle(source, read));
    }
    result.pieces = pieces;
    return result;
  }

  return (input, bytes, write) => withSource(bytes, (source) => solveAny(input, source, write));
}
