// The solver assignment: a program reads a puzzle and prints where each word starts, or NOT FOUND.
import type { Ran } from '../../../programs/workspace.js';
import type { Assignment, Judged } from '../../assignment.js';
import { findWay } from '../../probe/find-way.js';
import { ranOutOfInput } from '../../probe/trials.js';
import { describeWay, inputFor } from '../../probe/ways.js';
import { failedRun, type TestResult } from '../../result.js';
import { checkOutput } from './check.js';
import { diagnose } from './hints.js';
import { PROBE, questionIn, withoutQuestion } from './probe.js';
import { type PuzzleTest, prepareTest } from './tests.js';

function resultOf(test: PuzzleTest, { stdout, seconds, failure }: Ran): TestResult {
  if (failure && failure.verdict !== 'RTE') return failedRun(failure, seconds);
  const checked = checkOutput(test, stdout);
  if (!failure) return { ...checked, seconds };
  // A crash earns nothing, but one that follows right answers is worth telling apart.
  const isAllRight = checked.counts?.right === test.places.length;
  const remark = isAllRight ? 'Every word had been answered rightly, but a test that ends so scores zero.' : undefined;
  return { ...failedRun(failure, seconds, remark), counts: checked.counts };
}

export const solver: Assignment = {
  prepare(given): ReturnType<Assignment['prepare']> {
    const tests = given.map(prepareTest);
    return {
      async judgeProgram(run, wanted, files): Promise<Judged> {
        const { way, ran: probed } = await findWay(run, files, PROBE);
        // No reply ends a program that asks for one file after another, so its input runs out after its answers.
        const asksAgain = way.kind !== 'stdin' && ranOutOfInput(probed) && PROBE.isShownBy(probed);
        // Asking is part of that way of taking input, so the question is no surplus text.
        const question = way.kind === 'asked' ? questionIn(probed) : Buffer.alloc(0);
        const results: TestResult[] = [];
        for (const index of wanted) {
          const ran = withoutQuestion(await run(inputFor(way, tests[index].input)), question);
          results.push(resultOf(tests[index], asksAgain && ranOutOfInput(ran) ? { ...ran, failure: undefined } : ran));
        }
        return { tests: results, remarks: [describeWay(way, PROBE.what)] };
      },
      judgeFile: (index, bytes) => checkOutput(tests[index], bytes),
    };
  },
  diagnose,
};
