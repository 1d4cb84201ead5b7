// What an instructor should know before using the marks.
import type { Context } from '../../batch/context.js';
import type { Mark } from '../../grade/mark.js';
import { headline, OTHER_LANGUAGE } from '../../grade/result.js';
import type { GradeValues } from '../../options/grade.js';
import { option, say } from '../../puzzle/message.js';

/** No control program can vouch for the instructor's command, so its results are questioned instead. */
function warnAboutCommand(marks: readonly Mark[], { warn }: Context): void {
  const used = marks.filter(({ language }) => language === OTHER_LANGUAGE);
  const results = used.filter(({ score }) => score !== null).flatMap(({ tests }) => tests);
  if (used.length === 0)
    warn(
      say`${option('run')} was not used: it is for languages that are not built in, and for submissions that hold a file which it names; to run a built-in language your own way, describe it under "languages" in ${option('config')}`,
    );
  else if (results.length > 0 && results.every(({ verdict }) => verdict === 'RTE')) {
    const [cause, firstError = cause] = results[0].details.at(-1) ?? [];
    warn(say`${option('run')} failed on every test (${firstError.trim()}); check the command before using these marks`);
  }
}

export function warnAboutMarks(marks: readonly Mark[], { run }: GradeValues, context: Context): void {
  for (const { name, score, problem } of marks)
    if (score === null)
      context.fail({
        code: 'bad-input',
        values: {},
        file: name,
        sentence: `not graded: ${headline(problem?.message)}`,
      });
  if (run !== undefined) warnAboutCommand(marks, context);
}
