// Joins a run's marks with those already in its folder, under the instructor's overrides.
import type { Context } from '../../batch/context.js';
import { type Filed, filedBeside, studentKey } from '../../grade/gradebook.js';
import { type Mark, overridden } from '../../grade/mark.js';
import type { GradeValues, Override } from '../../options/grade.js';
import { option, say } from '../../puzzle/message.js';
import { listed, plural, quoted } from '../../puzzle/phrasing.js';

export interface Merged {
  /** In order of their names. */
  readonly marks: Filed[];
  /** Those of this run. */
  readonly fresh: Filed[];
}

export function mergeMarks(
  graded: readonly Mark[],
  earlier: readonly Filed[],
  { overrides, rubric, config, replace }: GradeValues,
  { warn }: Context,
): Merged {
  const before = new Map((replace ? [] : earlier).map((mark) => [studentKey(mark), mark]));
  const regraded = new Set(graded.map(studentKey));
  const kept = [...before.values()].filter((mark) => !regraded.has(studentKey(mark)));
  const used = new Set<string>();

  // Without the instructor's settings there is no telling that an override was withdrawn, so it stands.
  function overrideFor(mark: Mark): Override | undefined {
    const last = before.get(studentKey(mark));
    if ((overrides ?? config) === undefined)
      return { score: (last?.overridden ? last.score : null) ?? undefined, note: last?.note };
    const key = [mark.name, mark.id].find((name) => name !== undefined && overrides?.has(name)) ?? '';
    used.add(key);
    return overrides?.get(key);
  }

  const settled = (mark: Filed): Filed => ({ ...mark, ...overridden(mark, overrideFor(mark)) });
  const fresh = filedBeside(kept, graded).map(settled);
  const marks = [...kept.map(settled), ...fresh].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

  const unused = [...(overrides?.keys() ?? [])].filter((key) => !used.has(key));
  if (unused.length > 0)
    warn(`no submission is called ${listed(unused.map(quoted), 'disjunction')}, so that override was not used`);
  for (const mark of fresh) {
    const score = before.get(studentKey(mark))?.score ?? null;
    if (mark.score === null && score !== null)
      warn(`${mark.name} had the score ${score}, but now has none; an override can give it back`);
  }
  const hasNoRubric = (rubric ?? config) === undefined;
  const moved = fresh.filter((mark) => {
    const last = before.get(studentKey(mark)) ?? mark;
    return last.conditions !== mark.conditions && last.score !== mark.score;
  });
  if (hasNoRubric && moved.length > 0)
    warn(
      say`${plural(moved.length, 'score')} changed with the tests or settings; if the last run had a rubric, give its ${option('config')} again`,
    );
  if (hasNoRubric && !replace && earlier.some(({ tests }) => tests.some(({ hidden }) => hidden)))
    warn(
      say`earlier runs hid tests, but this feedback shows them all; run again with ${option('config')} before you hand it out`,
    );
  const unlike = kept.filter(({ conditions }) => conditions !== graded[0].conditions);
  if (unlike.length > 0)
    warn(
      say`${plural(unlike.length, 'mark that was', 'marks that were')} kept came from other tests or settings, or another release; grade those again, or drop them with ${option('replace')}`,
    );
  return { marks, fresh };
}
