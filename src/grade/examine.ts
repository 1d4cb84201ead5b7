// Examines one submission: recognises it, builds it and runs the tests. The local pool and a queue's workers both run
// this code. A failure of the grader or its machine gets the verdict `JE` (judge error), which never becomes a mark.
import type { Clock } from '../batch/clock.js';
import type { Language, Program } from '../programs/program.js';
import { controlProgram } from '../programs/recognise.js';
import type { Bubblewrap } from '../programs/sandbox/bubblewrap.js';
import { findSandbox } from '../programs/sandbox/find.js';
import { CompileError, inWorkspace, type RunResult } from '../programs/workspace.js';
import { FatalError, InputError, KnownError, messageOf } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import type { Judged, RunProgram, Task, Test } from './assignment.js';
import { assignmentOf } from './assignments/named.js';
import { type FoundProgram, recognise } from './recognise.js';
import { type Examined, NO_ANSWER_FILE, notGraded, OTHER_LANGUAGE, type TestResult, wrongAnswer } from './result.js';
import { buildSettings, type Machine, type Settings } from './settings.js';

/** What holds for every submission of a run. */
export interface Exam {
  readonly tests: readonly Test[];
  readonly settings: Settings;
  readonly machine: Machine;
}

/** A shell's statuses for a command that cannot be run, and one that is not there. */
const CANNOT_START: readonly number[] = [126, 127];

let sandbox: Bubblewrap | undefined;

function ranToItsEnd({ verdict }: TestResult): boolean {
  return verdict === 'AC' || verdict === 'WA';
}

function creditIn({ tests }: Examined): number {
  return tests.reduce((sum, { credit }) => sum + credit, 0);
}

/** The instructor's own command is to blame if it does not even start. */
function checkStarted({ failure, status }: RunResult, language: string, quotes: boolean): void {
  if (!failure || !CANNOT_START.includes(status)) return;
  const cause = (quotes && failure.errors?.split('\n').at(-1)) || `status ${status}`;
  const command = language === OTHER_LANGUAGE ? say`${option('run')}` : `the command for ${language}`;
  throw new InputError(say`${command} could not start (${cause})`);
}

/** Leaves a failure to a person if what was written shows that it may be the toolchain's. */
function checkDoubts({ doubts }: Program, written: string = '', quotes: boolean = true): void {
  const doubt = doubts?.find(({ output }) => output.test(written));
  if (!doubt) return;
  const line = written.split('\n').find((one) => doubt.output.test(one));
  throw new InputError(quotes ? `${doubt.cause} (${line?.trim()})` : doubt.cause);
}

/** Gives the function that examines a submission. It throws only a `FatalError`, when there is no sandbox. */
export function examiner({ tests, settings, machine }: Exam, clock: Clock): (task: Task) => Promise<Examined> {
  const { prepare, ranksSpeed = true } = assignmentOf(settings);
  const { judgeProgram, judgeFile } = prepare(tests);
  const answerNames = judgeFile ? tests.map(({ name }) => name) : [];
  const working = new Set<Language>();

  async function withProgram<T>(program: Program, work: (run: RunProgram) => Promise<T>): Promise<T> {
    if (machine.sandbox) sandbox ??= await findSandbox(machine.scratch);
    return inWorkspace(program, settings, { ...machine, bubblewrap: machine.sandbox ? sandbox : undefined }, work);
  }

  /**
   * Before a student is blamed for a failure, checks that a trivial program in the same language builds and runs here.
   */
  async function checkToolchain(language: Language): Promise<void> {
    if (working.has(language)) return;
    const fault = await withProgram(controlProgram(language, buildSettings(language, settings)), (run) => run({})).then(
      ({ failure }) => failure && (failure.errors ?? failure.cause),
      (error) => (error instanceof CompileError ? error.message : Promise.reject(error)),
    );
    if (fault !== undefined) {
      const remedy = settings.languages?.[language.name]?.flags
        ? 'correct its flags in the config'
        : 'repair the toolchain or raise the limits';
      throw new Error(`even an empty ${language.name} program fails here (${fault.split('\n')[0]}); ${remedy}`);
    }
    working.add(language);
  }

  async function runTests(
    found: FoundProgram,
    program: Program,
    task: Task,
    isTrial: boolean = false,
  ): Promise<Examined> {
    // The student reads why there is no mark, so only the first run is quoted: a later one may have seen a hidden test.
    let isFirst = true;
    const checked = (ran: RunResult): RunResult => {
      if (!found.language) checkStarted(ran, found.name, isFirst);
      checkDoubts(program, ran.failure?.errors, isFirst);
      // Give up on an optimised build that hangs, rather than wait for every test to time out in both builds.
      if (isTrial && isFirst && ran.breach) throw new InputError('it hangs at once');
      isFirst = false;
      return ran;
    };
    try {
      const test = (run: RunProgram): Promise<Judged> =>
        judgeProgram((input) => run(input).then(checked), { ...task, files: program.files }, clock);
      return await withProgram(program, test);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      checkDoubts(program, error.message);
      return { problem: { verdict: 'CE', message: error.message }, tests: [] };
    }
  }

  /**
   * Tries the optimised build first, and keeps its results if they are perfect. Otherwise the program is also built
   * with the usual flags, and the better results count.
   */
  async function runBestBuild(found: FoundProgram, task: Task): Promise<Examined> {
    const program = found.program();
    if (!program.fastBuild || !ranksSpeed) return runTests(found, program, task);
    const fast = await runTests(found, { ...program, builds: [program.fastBuild] }, task, true).catch((error) =>
      error instanceof InputError ? undefined : Promise.reject(error),
    );
    if (fast && creditIn(fast) === task.wanted.length) return fast;
    const usual = await runTests(found, program, task).catch((error) =>
      fast && creditIn(fast) > 0 && error instanceof InputError ? fast : Promise.reject(error),
    );
    return fast && creditIn(fast) > creditIn(usual) ? fast : usual;
  }

  return async (task) => {
    const { files, wanted } = task;
    let language: string | undefined;
    try {
      const found = recognise(files, answerNames, settings, machine.trustsCommand);
      language = found.name;
      if (found.answers) {
        const check = (index: number): TestResult => {
          const file = found.answers[index];
          return file && judgeFile
            ? judgeFile(index, file.bytes)
            : { ...wrongAnswer('there is no answer file for this test'), summary: NO_ANSWER_FILE };
        };
        return { language, tests: wanted.map(check) };
      }
      const examined = await runBestBuild(found, task);
      if (found.language && !examined.tests.some(ranToItsEnd)) await checkToolchain(found.language);
      return { ...examined, language, main: found.main };
    } catch (error) {
      if (error instanceof FatalError) throw error;
      return notGraded(error instanceof KnownError ? error.sentence : messageOf(error), language);
    }
  };
}
