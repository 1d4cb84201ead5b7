// The options of `solve` and `proofread`.
import { ANSWER_EXTENSIONS, type AnswerFormat } from '../formats/write/answers.js';
import { option, say } from '../puzzle/message.js';
import { BATCH, OFFENSIVE, PICTURE_FORMATS, PICTURES, PUZZLES } from './common.js';
import { choice, file, toggle, withDefault } from './kinds.js';
import { SOLVING } from './matching.js';
import { under, type Values } from './option.js';

const FORMATS = [...(Object.keys(ANSWER_EXTENSIONS) as AnswerFormat[]), ...PICTURE_FORMATS];

export const SOLVE_OPTIONS = {
  ...under('Answers', {
    out: file('Folder for the answer files; without it, answers are printed'),
    format: withDefault(choice('Format of the answers', FORMATS), 'classic'),
    all: SOLVING.all,
    foundOnly: toggle('Leave out the words that are not in the grid'),
  }),
  ...under('Puzzles', { ...PUZZLES, strict: SOLVING.strict }),
  ...under('Pictures and pages', PICTURES),
  ...under('Large batches', {
    jobs: BATCH.jobs,
    skipExisting: toggle('Leave alone the answer files that would come out the same'),
    filesFrom: file('File that names the inputs, one a line; - for stdin'),
    root: file(say`Folder whose layout ${option('out')} mirrors (default: the inputs' common folder)`),
    engine: SOLVING.engine,
  }),
  quiet: BATCH.quiet,
};

export type SolveValues = Values<typeof SOLVE_OPTIONS>;

export const PROOFREAD_OPTIONS = {
  ...under('What to check', {
    strict: toggle('Mild and obscure offensive words are faults too, and not warnings'),
    offensive: OFFENSIVE.offensive,
  }),
  ...under('Puzzles', { ...PUZZLES, language: OFFENSIVE.language }),
  ...BATCH,
};
