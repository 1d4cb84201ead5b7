// Writes what students get. It is made from a list of settings that are safe to show, and never from the config's text,
// the instructor's tests or a marks folder.
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import type { Context } from '../../batch/context.js';
import { protectInputs } from '../../batch/outputs.js';
import { isWithin, realPath, statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import { withOutputFolders, writeSafely } from '../../batch/write.js';
import type { Handout } from '../../grade/assignment.js';
import { digest } from '../../grade/digest.js';
import { portion } from '../../grade/mark.js';
import { bullets, codeBlock } from '../../grade/reports/markdown.js';
import { weighted } from '../../grade/rubric.js';
import { type CheckValues, HANDOUT_OPTIONS } from '../../options/grade.js';
import { flagName, type Values } from '../../options/option.js';
import { FatalError, UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { grouped, plural, quoted } from '../../puzzle/phrasing.js';
import type { Job } from '../job.js';
import { GRADE_CONFIG } from './config.js';
import { examOf, testsFor } from './exam.js';

const PAGE = 'assignment.md';
const CHECK_FILE = 'check.yaml';
const STAMP = /<!-- wordsearch (\w+) -->\n$/;

function pageOf({ title, task, marking }: Handout, runName: string, values: CheckValues): string {
  const { timeLimit, memoryLimit, rubric = {} } = values;
  const blocks = [
    `# ${title}`,
    ...task,
    '## How it is marked',
    ...marking,
    `Each ${runName} may take ${plural(timeLimit, 'second')} of processor time and ${grouped(memoryLimit)} MiB of memory.`,
    bullets([
      !!rubric.weights && 'Some tests count for more than others.',
      !!rubric.hidden?.length && 'Some tests are hidden: your feedback gives only their result.',
      rubric.late !== undefined && `Late work earns ${portion(rubric.late, 100, 0)}% of its score.`,
    ]),
    '## Check your work',
    'With the `wordsearch` command installed, run this in the folder that holds this page:',
    codeBlock(`wordsearch check PROGRAM --config ${CHECK_FILE}`, 'sh'),
    '`PROGRAM` is your source file, or a folder or a zip of your sources. The command builds it, tests it, and tells you what is wrong and where. Your work is marked in the same way, though not always with the same inputs.',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n\n`;
}

/** The settings under which `check` marks as `grade` does. A weight is given only for a test that is not hidden. */
function checkSettings({ tests }: Handout, values: CheckValues): string {
  const { assignment, rules, wrap, exact, allOrNothing, timeLimit, memoryLimit, run, languages, rubric = {} } = values;
  const weights = weighted(tests, rubric).filter(({ hidden, optional, weight }) => !hidden && weight !== +!optional);
  const shown = {
    slips: rubric.slips,
    weights: weights.length > 0 ? Object.fromEntries(weights.map(({ name, weight }) => [name, weight])) : undefined,
  };
  const settings = { assignment, rules, wrap, timeLimit, memoryLimit, run, languages };
  const switches = Object.entries({ exact, allOrNothing }).filter(([, isOn]) => isOn);
  const named = [...Object.entries(settings), ...switches].map(([name, value]) => [flagName(name), value]);
  const hasRubric = Object.values(shown).some((value) => value !== undefined);
  return stringify(
    { ...Object.fromEntries(named), rubric: hasRubric ? shown : undefined },
    { blockQuote: false, lineWidth: 0, doubleQuotedAsJSON: true },
  );
}

function stamped(page: string): string {
  return `${page}<!-- wordsearch ${digest(page).slice(0, 12)} -->\n`;
}

/**
 * An instructor is likely to add to the page, and that must not be lost. Its last line tells whether it is as it was.
 */
async function checkUnedited(page: string, context: Context): Promise<void> {
  const text = statOf(page) && (await readRequired(page, context, String)).replaceAll('\r\n', '\n');
  if (text && stamped(text.replace(STAMP, '')) !== text)
    throw new FatalError(say`${page} has been edited; move it away, or choose another ${option('out')}`, {
      code: 'would-overwrite',
      values: { output: page },
    });
}

async function writeHandout(
  inputs: readonly string[],
  { out, quiet, ...values }: Values<typeof HANDOUT_OPTIONS>,
  context: Context,
): Promise<void> {
  if (inputs.length > 0) throw new UsageError(`handout takes no input, but was given ${quoted(inputs[0])}`);
  const asked = { ...values, ignoreAccents: false };
  const { assignment } = examOf(await testsFor(asked, context), asked, context).marking;
  const handout = await assignment.handout(asked);
  const files = [
    [PAGE, stamped(pageOf(handout, assignment.runName, asked))],
    [CHECK_FILE, checkSettings(handout, asked)],
    ...Object.entries(handout.examples).map(([name, text]) => [join('examples', name), text]),
  ].map(([name, text]) => ({ path: join(out, name), text }));
  const { config } = values;
  const paths = files.map(({ path }) => path);
  protectInputs(config === undefined ? [] : [config], paths);
  await checkUnedited(paths[0], context);
  await withOutputFolders([...new Set(paths.map(dirname))], async () => {
    for (const { path, text } of files) writeSafely(path, text);
  });
  if (config !== undefined && isWithin(realPath(out), realPath(config)))
    context.warn(`${out} also holds your config, ${config}; do not hand that out`);
  if (!quiet) await context.print(paths.map((path) => `${path}\n`).join(''));
}

export const handoutJob: Job<typeof HANDOUT_OPTIONS, void> = {
  options: HANDOUT_OPTIONS,
  settingsFile: { ...GRADE_CONFIG, only: Object.keys(HANDOUT_OPTIONS).filter((name) => name !== 'out') },
  run: writeHandout,
};
