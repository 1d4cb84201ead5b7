// From the options to what every submission is examined on and marked by.

import type { Context } from '../../batch/context.js';
import type { ReadOptions } from '../../formats/read/options.js';
import type { Test } from '../../grade/assignment.js';
import { assignmentOf } from '../../grade/assignments/named.js';
import type { Marking } from '../../grade/mark.js';
import { weighted } from '../../grade/rubric.js';
import { checkLanguages, type Settings } from '../../grade/settings.js';
import type { CheckValues } from '../../options/grade.js';
import { statedRules } from '../../options/rules.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { readerOptions } from '../reading.js';

export interface PreparedExam {
  readonly tests: readonly Test[];
  /** The names under which files of answers may be handed in. */
  readonly answerNames: readonly string[];
  readonly settings: Settings;
  readonly marking: Marking;
  /** The same in a few words each, for the report. */
  readonly about: readonly string[];
}

export function testsFor(values: CheckValues & { readonly out?: string }, context: Context): Promise<readonly Test[]> {
  const reading = (): Promise<ReadOptions> => readerOptions({ ...values, wrap: statedRules(values)?.wrap }, context);
  return assignmentOf(values).tests({ ...values, reading }, context);
}

export function examOf(tests: readonly Test[], values: CheckValues, { messageText }: Context): PreparedExam {
  const { timeLimit, memoryLimit, run, languages, allOrNothing, rubric = {} } = values;
  const settings = {
    assignment: values.assignment,
    rules: statedRules(values),
    timeLimit,
    memoryLimit,
    run,
    languages,
  };
  const assignment = assignmentOf(settings);
  checkLanguages(settings);
  const policy = { tests: weighted(tests, rubric), allOrNothing, slips: rubric.slips, late: rubric.late };
  const hidden = policy.tests.filter((test) => test.hidden).length;
  const about = [
    `${timeLimit} s and ${grouped(memoryLimit)} MiB a ${assignment.runName}`,
    ...assignment.about(values),
    ...(rubric.weights ? ['weighted tests'] : []),
    ...(hidden > 0 ? [plural(hidden, 'hidden test')] : []),
    ...(rubric.slips ? [`${rubric.slips} of the credit after a slip of format`] : []),
  ];
  const answerNames = assignment.takesAnswerFiles ? tests.map(({ name }) => name) : [];
  return { tests, answerNames, settings, marking: { ...policy, assignment, messageText }, about };
}
