// What an instructor should know before using the marks.
import type { Context } from '../../batch/context.js';
import type { StudentMark } from '../../grade/gradebook.js';
import type { Lateness } from '../../grade/late.js';
import { minuteOf } from '../../grade/reports/text.js';
import { headline, OTHER_LANGUAGE } from '../../grade/result.js';
import { platformOf } from '../../grade/submissions/platforms.js';
import { type Message, option, say } from '../../puzzle/message.js';
import { firstFew, plural } from '../../puzzle/phrasing.js';
import type { SavedSettings } from './saved-settings.js';

export const NAMES_SHOWN = 5;

export function namesOf(students: readonly { readonly name: string }[]): string {
  const names = students.map(({ name }) => name);
  return firstFew(names, NAMES_SHOWN);
}

function lateRemedy(mark: StudentMark, due?: string): Message {
  const lateBy = platformOf(mark)?.lateBy;
  if (lateBy === 'worksheet')
    return say`download the grading worksheet now, in English if need be, and give it as ${option('moodle')}`;
  if (lateBy === 'time' && !due) return say`give ${option('due')}`;
  return 'their files do not say when they were handed in, so use overrides';
}

/** Says where a deadline or a late penalty cannot apply. Gives how lateness counts, for the report's heading. */
export function warnAboutLateness(
  marks: readonly StudentMark[],
  latenessOf: (mark: StudentMark) => Lateness | undefined,
  { values: { due, rubric } }: SavedSettings,
  { warn }: Context,
): string[] {
  const unknown = marks.filter((mark) => latenessOf(mark)?.isLate === undefined);
  const untimed = marks.filter((mark) => latenessOf(mark)?.isLate !== undefined && !latenessOf(mark)?.isTimed);
  if (due && untimed.length > 0)
    warn(
      say`${option('due')} cannot apply to ${namesOf(untimed)}, for whom there is no time; the platform's own word on lateness is used`,
    );
  if ((due || rubric?.late !== undefined) && unknown.length > 0)
    warn(say`lateness cannot apply to ${namesOf(unknown)}, who count as on time; ${lateRemedy(unknown[0], due)}`);
  const exception = unknown.length > 0 ? ` (lateness is not known for ${plural(unknown.length, 'submission')})` : '';
  return [
    ...(due ? [`due ${minuteOf(new Date(due).toISOString())}`] : []),
    ...(rubric?.late === undefined ? [] : [`late work × ${rubric.late}${exception}`]),
  ];
}

/** Those of the whole class that need a look are told, but only the `asked` ones can fail the run. */
export function warnAboutMarks(
  marks: readonly StudentMark[],
  asked: readonly StudentMark[],
  { values: { run } }: SavedSettings,
  context: Context,
): void {
  for (const { name, concerns } of marks) for (const concern of concerns) context.warn(`${name} ${concern}`);
  const migrated = marks.filter(({ outdated }) => outdated === 'migrated').length;
  if (migrated > 0)
    context.warn(
      `an earlier release kept no source for ${plural(migrated, 'mark')}, which changed tests, limits or slips cannot reach; grade that download again to add the sources`,
    );
  for (const { name, score, problem } of asked)
    if (score === null)
      context.fail({
        code: 'bad-input',
        values: {},
        file: name,
        sentence: `not graded: ${headline(problem?.message)}`,
      });
  if (run !== undefined && !asked.some(({ language }) => language === OTHER_LANGUAGE))
    context.warn(
      say`${option('run')} was not used: it is for languages that are not built in, and for submissions that hold a file which it names; to run a built-in language your own way, describe it under "languages" in ${option('config')}`,
    );
}
