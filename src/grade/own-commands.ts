// No control program can vouch for an instructor's own command, so a zero under one needs other evidence that the
// command works. Without that, a slip in the config would give the whole class zero.
import { type Mark, withheld } from './mark.js';
import { type Examined, headline, OTHER_LANGUAGE } from './result.js';

/** Whether its output was judged, or an error names a line of its source. */
function showsOwnFault({ main, problem, tests }: Mark): boolean {
  const errors = [problem?.message, ...tests.flatMap(({ details }) => details.flat())].join('\n');
  const afterName = main === undefined ? [] : errors.split(main).slice(1);
  return tests.some(({ verdict }) => verdict === 'WA') || afterName.some((rest) => /^(?:[:(]|"?,? line )\d/.test(rest));
}

/** The compiler's first error, or else a line of what went wrong in a test that is not hidden. */
function firstError({ problem, tests }: Mark): string | undefined {
  if (problem) return /.*\berror\b.*/i.exec(problem.message)?.[0] ?? headline(problem.message);
  const [heading, line = heading] = tests.find(({ hidden }) => !hidden)?.details.at(-1) ?? [];
  return line;
}

/** `mark` is a zero under the instructor's command, and `all` is every submission that the command ran. */
export function withheldIfCommandInDoubt(mark: Mark, all: readonly Examined[]): Mark {
  const hasWorked = all.some(({ tests }) => tests.some(({ credit }) => credit > 0));
  if (hasWorked || (all.length === 1 && showsOwnFault(mark))) return mark;
  const { language, problem } = mark;
  const command = language === OTHER_LANGUAGE ? language : `the ${problem ? 'build' : 'run'} command for ${language}`;
  const error = firstError(mark)?.trim();
  const cause = `${command} has worked for no submission${error ? ` (${error})` : ''}; check the command, or mark it by hand`;
  return withheld(mark, problem ? `${cause}\n\n${problem.message}` : cause);
}
