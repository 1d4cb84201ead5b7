import type { Context } from '../../batch/context.js';
import { isMask } from '../../generate/shapes.js';
import { generateJob } from '../../jobs/generate/job.js';
import type { Values } from '../../jobs/options.js';
import { readSettings } from '../../jobs/puzzle-settings.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { defineCommand } from '../command.js';
import { askQuestions } from '../dialogue.js';
import { READING } from '../help.js';
import { elapsed, tell } from '../terminal.js';

/** With no list named, the questions give one, and the size too unless a flag has. */
async function runByQuestions(
  values: Values<typeof generateJob.options>,
  context: Context,
): ReturnType<typeof generateJob.run> {
  const { rows, cols, shape } = (await readSettings(values, { ...context, warn: () => {} })).settings;
  const needsSize = (rows ?? cols) === undefined && !isMask(shape);
  const { file, size = values.size } = await askQuestions(values, needsSize, context);
  return generateJob.run([file], { ...values, size }, context);
}

export const command = defineCommand({
  about:
    'Hides each word of a list exactly once, in a grid that spells nothing offensive. A list is a file,\na folder, a quoted pattern, or - for standard input. With none, it asks for a file and a size.',
  ...generateJob,
  printsAsItGoes: true,
  groups: {
    'Common flags': ['out', 'format', 'count', 'size', 'difficulty', 'pick', 'seed'],
    'The grid': ['rows', 'cols', 'shape', 'directions', 'wrap', 'message', 'secret'],
    'Sheets, pictures and pages': ['title', 'list', 'case', 'bare', 'font', 'width', 'left'],
    'Word lists': ['requireAll', 'offensive', ...READING],
  },
  examples: [
    ['words.txt --size 12', 'A sheet with its key'],
    ["words.txt --shape heart --difficulty easy --message 'Well done'", 'For a young class'],
    ["'lists/*.txt' --count 1000 --pick 20 --seed 1 --out puzzles", 'Puzzles and answers, on every core'],
    ['words.txt --format png --shape cat.svg --out pictures', 'The puzzle and its key, for a document'],
    ['lists --format html --out site', 'Pages to play on, and their index'],
    ['words.txt --format json | wordsearch proofread', 'Output that the other commands read'],
  ],
  async run(inputs, values, context) {
    const { count, puzzles, words, failed } = await (inputs.length > 0
      ? generateJob.run(inputs, values, context)
      : runByQuestions(values, context));
    if (!values.quiet && count > (values.out === undefined ? 1 : 0))
      tell(`${plural(puzzles, 'puzzle')}, ${plural(words, 'word')}, ${grouped(failed)} failed in ${elapsed()}`);
    return failed > 0 ? 1 : 0;
  },
});
