import { type SolveTotals, solveJob } from '../../jobs/solve/job.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';

function summary({ puzzles, words, found, failed, skipped }: SolveTotals, time: string): string {
  const skips = skipped > 0 ? `, ${grouped(skipped)} skipped` : '';
  return `${plural(puzzles, 'puzzle')}, ${plural(words, 'word')}, ${grouped(found)} found, ${grouped(failed)} failed${skips} in ${time}`;
}

export const command = defineCommand({
  about:
    'Finds each listed word in its grid. An input is a file, a folder, a quoted pattern, or - for\nstandard input, which is read when there is none. Words wrap round the edges unless --no-wrap.',
  ...solveJob,
  printsAsItGoes: true,
  examples: [
    ['puzzle.txt', "The assignment's answer lines"],
    ['"puzzles/**/*.txt" --out answers', 'An answer file for each puzzle, on every core'],
    ['grid.txt --words list.txt --no-wrap --format text', 'A printed puzzle, drawn with its words picked out'],
    ['puzzle.txt --format png --out pictures', 'A picture with the words ringed'],
    ['puzzles --all --format csv > places.csv', 'Every occurrence of every word, in one table'],
    ['grids --words dictionary.txt --found-only --format csv', 'The words of a dictionary that each grid holds'],
  ],
  async run(inputs, values, context, terminal) {
    const totals = await solveJob.run(inputs, values, context);
    if (!values.quiet && (values.out !== undefined || totals.files > 1))
      terminal.tell(summary(totals, terminal.elapsed()));
    return totals.failed > 0 ? 1 : 0;
  },
});
