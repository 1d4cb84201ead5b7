// The solver assignment: a program reads a puzzle and prints where each word lies. The course's rules say how.
import { answerFormat } from '../../../formats/rules/answer-line.js';
import type { Rules } from '../../../formats/rules/rules.js';
import { PUBLIC_SEED } from '../../../options/grade.js';
import { statedRules } from '../../../options/rules.js';
import type { RunResult } from '../../../programs/workspace.js';
import type { Assignment, Handout, Judge, Judged, Test } from '../../assignment.js';
import { findWay, withOutput } from '../../probe/find-way.js';
import { hung, ranOutOfInput } from '../../probe/trials.js';
import { describeWay, inputFor } from '../../probe/ways.js';
import { failedRun, type TestResult } from '../../result.js';
import { checkOutput, type Evidence } from './check.js';
import { diagnose } from './hints.js';
import { probeFor, questionIn, withoutQuestion } from './probe.js';
import { suiteFor } from './suite/suite.js';
import { type PuzzleTest, prepareTest, testOf } from './tests.js';

/**
 * Answers that are printed before a crash still count. Those before a timeout or too much output count only if the
 * program `neverEnds`, and those before running out of memory never do.
 */
function resultOf(test: PuzzleTest, ran: RunResult, neverEnds: boolean): TestResult {
  const { stdout, seconds, failure } = ran;
  if (failure && (failure.verdict === 'MLE' || (hung(ran) && !neverEnds))) return failedRun(failure, seconds);
  return { ...checkOutput(test, stdout, failure, hung(ran)), seconds };
}

/** Whether anything was read as a right answer, in any format. */
function isPartlyRight(results: readonly TestResult[]): boolean {
  return results.some(({ evidence }) => (evidence as Evidence)?.forgiven?.some(({ share }) => share > 0));
}

function judgeFor(given: readonly Test[], rules: Rules): Judge {
  const tests = given.map((test) => prepareTest(test, rules));
  const probe = probeFor(rules);
  return {
    async judgeProgram(run, { wanted, files, replies }): Promise<Judged> {
      const { way, ran: probed, doubt } = await findWay(run, files, probe, replies);
      const isShown = probe.isShownBy(probed);
      const neverEnds = isShown && hung(probed);
      if (isShown && !probe.isTriedBy(probed))
        throw withOutput(
          'it prints the right rows and columns, but in a form that could not be read; mark it by hand',
          probed,
        );
      // A program that keeps asking for another file runs out of input after printing its answers. That is not counted
      // as a crash.
      const asksAgain = way.kind !== 'stdin' && ranOutOfInput(probed) && isShown;
      // The prompt for a file's name is needed by this way of taking input, so it is not penalised as extra output.
      const question = way.kind === 'asked' ? questionIn(probed, answerFormat(rules)) : Buffer.alloc(0);
      const results: TestResult[] = [];
      for (const index of wanted) {
        const ran = withoutQuestion(await run(inputFor(way, tests[index].input)), question);
        const failure = asksAgain && ranOutOfInput(ran) ? undefined : ran.failure;
        results.push(resultOf(tests[index], { ...ran, failure }, neverEnds));
      }
      if (doubt && !isPartlyRight(results)) throw doubt;
      return { tests: results, remarks: [describeWay(way, probe.what)] };
    },
    judgeFile: (index, bytes) => checkOutput(tests[index], bytes),
  };
}

export function solver(rules: Rules): Assignment {
  return {
    runName: 'test',
    needsTests: true,
    takesAnswerFiles: true,
    async tests(asked, context): Promise<Test[]> {
      const { tests, out, exact } = asked;
      if (tests === undefined)
        return suiteFor(rules).map(({ name, aim, make }) => testOf(name, make(PUBLIC_SEED), exact, aim));
      const options = await asked.reading();
      return (await import('./read-tests.js')).readTests(tests, { rules, options, out, exact }, context);
    },
    about: ({ exact, allOrNothing, ...values }) => [
      ...(statedRules(values) ? ["the course's own rules"] : []),
      exact ? 'only the first start is right' : 'any true start is right',
      allOrNothing ? 'all or nothing' : 'credit for each right line',
    ],
    handout: async (values): Promise<Handout> => (await import('./handout.js')).solverHandout(rules, values),
    prepare: (tests) => judgeFor(tests, rules),
    diagnose: (results) => diagnose(results, rules),
  };
}
