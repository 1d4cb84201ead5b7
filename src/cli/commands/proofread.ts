import { proofreadJob } from '../../jobs/proofread/job.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  about:
    'Reports missing, repeated and offensive words, each with its row,column from 0 and its direction.\nInputs are as for solve. Words are read across the edges only if the file says that they wrap, or\none of them must, or you add --wrap.',
  ...proofreadJob,
  printsAsItGoes: true,
  examples: [
    ['puzzles', 'Every puzzle in a folder; the status is 1 if any has a fault'],
    ['grid.txt --words list.txt --no-wrap', 'A printed puzzle'],
    ['puzzles --language en,es --offensive banned.txt', 'With more words to keep out'],
  ],
  async run(inputs, values, context, terminal) {
    // Only faults are printed, and they count even if the reader stops at the first.
    const print: typeof context.print = (faults) => {
      terminal.status = 1;
      return context.print(faults);
    };
    const { puzzles, faulty, failed } = await proofreadJob.run(inputs, values, { ...context, print });
    if (!values.quiet)
      terminal.tell(
        `${plural(puzzles, 'puzzle')}, ${grouped(faulty)} with faults, ${grouped(failed)} failed in ${terminal.elapsed()}`,
      );
    return faulty + failed > 0 ? 1 : 0;
  },
});
