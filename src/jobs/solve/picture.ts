// Answers a file with a picture or a playable page for each of its puzzles.

import { outputNamer } from '../../batch/outputs.js';
import { stemOf } from '../../batch/paths.js';
import { readPuzzles } from '../../formats/read/puzzles.js';
import { solveWithAdvice, withoutMissing } from '../../formats/write/answers.js';
import { printedTitle, titleFromName } from '../../lists/titles.js';
import { InputError } from '../../puzzle/errors.js';
import { displayName, STDIN } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';
import { plural } from '../../puzzle/phrasing.js';
import { NOT_FOUND } from '../../puzzle/place.js';
import { ENGINES } from '../../solve/engines.js';
import { withSource } from '../../text/workbook.js';
import { fileWarnings } from '../file-report.js';
import { startRenderer } from '../pictures.js';
import {
  type Answerer,
  numberedOutputs,
  type SolvePictures,
  type SolveResult,
  type SolveSettings,
} from './settings.js';

export function pictureAnswerer(
  { read, answer, engine: name, mirror }: SolveSettings,
  { settings, taken }: SolvePictures,
): Answerer<SolveResult> {
  const starting = startRenderer(settings);
  const engine = ENGINES[name];
  const outputOf = mirror && outputNamer(mirror);
  return async (input, bytes, write) => {
    const { warnings, warn } = fileWarnings(displayName(input));
    const puzzles = await withSource(bytes, (source) => readPuzzles(source, { ...read, warn }), warn);
    const render = await starting;
    const outputs = outputOf && numberedOutputs(outputOf(input), puzzles.length);
    if (!outputs && puzzles.length > 1)
      throw new InputError(
        say`there are ${plural(puzzles.length, 'puzzle')}; add ${option('out', 'DIR')} for a file each`,
      );
    const clash = puzzles.length > 1 && outputs?.find((output) => taken.has(output));
    if (clash)
      throw new InputError(`${clash} is the output of another input too; rename one`, { code: 'would-overwrite' });
    const result: SolveResult = { puzzles: puzzles.length, words: 0, found: 0, warnings };
    for (const [index, given] of puzzles.entries()) {
      const solved = solveWithAdvice(given, engine, warn);
      const { puzzle, places, found } = answer.foundOnly ? withoutMissing(solved) : solved;
      const answers = answer.all
        ? Array.from(engine.all(puzzle), (all) => [...all])
        : Array.from(places, (place) => (place === NOT_FOUND ? [] : [place]));
      if (settings.format === 'html' && found < places.length)
        warn(`${plural(places.length - found, 'word is', 'words are')} not in the grid, and left off the page`);
      const { spelling } = given.grid.alphabet;
      const title = given.title
        ? printedTitle(given.title, spelling)
        : titleFromName(input === STDIN ? '' : stemOf(input), spelling);
      const content = render({ puzzle: { ...puzzle, title }, answers }, 'key');
      result.words += solved.places.length;
      result.found += found;
      if (outputs) write(outputs[index], content);
      else result.pieces = [content];
    }
    return result;
  };
}
