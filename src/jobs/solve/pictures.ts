// What is done for one input of `solve` when it draws: a picture or a page for each of the file's puzzles.
import { outputNamer } from '../../batch/outputs.js';
import { stemOf } from '../../batch/paths.js';
import { borrowInput, displayName, STDIN } from '../../batch/read.js';
import type { Step } from '../../batch/worker.js';
import { writeSafely } from '../../batch/write.js';
import type { PictureSettings } from '../../draw/render.js';
import { readPuzzles } from '../../formats/read/puzzles.js';
import { solveWithAdvice, withoutMissing } from '../../formats/write/answers.js';
import { printedTitle, titleFromName } from '../../lists/titles.js';
import { InputError, located } from '../../puzzle/errors.js';
import { type Message, option, say, type Warn } from '../../puzzle/message.js';
import { plural } from '../../puzzle/phrasing.js';
import { NOT_FOUND } from '../../puzzle/place.js';
import { ENGINES } from '../../solve/engines.js';
import { withSource } from '../../text/workbook.js';
import { warningAdder } from '../file-report.js';
import { startRenderer } from '../pictures.js';
import type { SolveResult, SolveSettings } from './step.js';

export interface Drawing {
  readonly settings: PictureSettings;
  /** The outputs of every input, which a numbered picture must not replace. */
  readonly taken: ReadonlySet<string>;
}

/** `NAME.svg` for a file's only puzzle, and `NAME-01.svg` and so on for several. */
function numberedOutputs(output: string, count: number): string[] {
  if (count === 1) return [output];
  return Array.from({ length: count }, (_, index) =>
    output.replace(/(?=\.\w+$)/, `-${String(index + 1).padStart(String(count).length, '0')}`),
  );
}

export function drawStep(
  { read, answer, engine: name, mirror, stdin }: SolveSettings,
  { settings, taken }: Drawing,
): Step<string, SolveResult> {
  const starting = startRenderer(settings);
  const engine = ENGINES[name];
  return async (input) => {
    const render = await starting;
    const file = displayName(input);
    const warnings: Message[] = [];
    const addWarning = warningAdder(file, warnings);
    const warn: Warn = (message, line) => addWarning(located(file, message, line));
    const puzzles = await withSource(borrowInput(input, stdin), (source) => readPuzzles(source, { ...read, warn }));
    const outputs = mirror && numberedOutputs(outputNamer(mirror)(input), puzzles.length);
    if (!outputs && puzzles.length > 1)
      throw new InputError(
        say`there are ${plural(puzzles.length, 'puzzle')}; add ${option('out', 'DIR')} for a file each`,
      );
    const clash = puzzles.length > 1 && outputs?.find((output) => taken.has(output));
    if (clash)
      throw new InputError(`${clash} is the output of another input too; rename one`, { code: 'would-overwrite' });
    const result: SolveResult = [puzzles.length, 0, 0, warnings];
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
      result[1] += solved.places.length;
      result[2] += found;
      if (outputs) writeSafely(outputs[index], content);
      else result[4] = [content];
    }
    return result;
  };
}
