import type { Context } from '../../batch/context.js';
import { isMask } from '../../generate/shapes.js';
import { readSettings } from '../../inputs/puzzle-settings.js';
import { onDisk } from '../../jobs/disk.js';
import { generateJob } from '../../jobs/generate/job.js';
import type { GenerateValues } from '../../options/generate.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';
import { askQuestions } from '../dialogue.js';
import type { Host } from '../terminal.js';

/** With no list named, the questions give one, and the size too unless a flag has. */
async function runByQuestions(
  values: GenerateValues,
  context: Context,
  host: Host,
): ReturnType<typeof generateJob.run> {
  const { rows, cols, shape } = (await readSettings(values, onDisk({ ...context, warn: () => {} }))).settings;
  const needsSize = (rows ?? cols) === undefined && !isMask(shape);
  const { file, size = values.size } = await askQuestions(values, needsSize, context, host);
  return generateJob.run([file], { ...values, size }, context);
}

export const command = defineCommand({
  about:
    'Hides each word of a list exactly once, in a grid that spells nothing offensive. A list is a file,\na folder, a quoted pattern, or - for standard input. With none, it asks for a file and a size.',
  ...generateJob,
  printsAsItGoes: true,
  examples: [
    ['words.txt --size 12', 'A sheet with its key'],
    ['words.txt --shape heart --difficulty easy --message "Well done"', 'For a young class'],
    ['"lists/*.txt" --count 1000 --pick 20 --seed 1 --out puzzles', 'Puzzles and answers, on every core'],
    ['words.txt --format png --shape cat.svg --out pictures', 'The puzzle and its key, for a document'],
    ['lists --format html --out site', 'Pages to play on, and their index'],
    ['words.txt --format json | wordsearch proofread', 'Output that the other commands read'],
  ],
  async run(inputs, values, context, terminal) {
    const { count, puzzles, words, failed } = await (inputs.length > 0
      ? generateJob.run(inputs, values, context)
      : runByQuestions(values, context, terminal.host));
    if (!values.quiet && count > (values.out === undefined ? 1 : 0))
      terminal.tell(
        `${plural(puzzles, 'puzzle')}, ${plural(words, 'word')}, ${grouped(failed)} failed in ${terminal.elapsed()}`,
      );
    return failed > 0 ? 1 : 0;
  },
});
