// An upload's test results: from the record where they still hold, and otherwise by examining it. They are reused test
// by test, so a run resumes, and runs only what a change has touched.
import { packageVersion } from '../../batch/package.js';
import type { Replies } from '../../options/grade.js';
import { KnownError } from '../../puzzle/errors.js';
import type { Assignment, Diagnosis, Test } from '../assignment.js';
import { digest } from '../digest.js';
import type { Examine } from '../local.js';
import { toolStamps } from '../recognise.js';
import type { Examined } from '../result.js';
import type { Settings } from '../settings.js';
import type { Recorded, ResultsEvent } from './events.js';
import type { MarksRecord } from './record.js';
import { keptFiles, type Upload } from './uploads.js';

export interface KeptTest extends Omit<Test, 'data'> {
  /** The digest of the test with its data. */
  readonly key?: string;
}

/**
 * What the file of a `ResultsEvent` holds. It is enough for a mark, even after the tests or the release have changed.
 */
export interface Results {
  readonly tests: readonly KeptTest[];
  readonly examined: Examined;
  readonly diagnosis: Diagnosis;
}

export interface ExamConditions {
  readonly assignment: Assignment;
  readonly tests: readonly Test[];
  /** The names of the hidden tests. */
  readonly hidden: readonly string[];
  readonly settings: Settings;
  /** By `studentKey`. */
  readonly replies: ReadonlyMap<string, Replies>;
  /** Whether programs run on this machine, and in a sandbox. */
  readonly isLocal: boolean;
  readonly sandbox: boolean;
  /** Whether stored results are reused only if they were made with the same `sandbox` setting. */
  readonly demandsSandbox: boolean;
  readonly reusesNothing: boolean;
}

export interface FoundResults {
  readonly event: Recorded<'results'>;
  readonly isUnchanged: boolean;
}

/** Gives the function that finds an upload's results under these conditions, and records them if they are new. */
export function resultFinder(
  record: MarksRecord,
  conditions: ExamConditions,
  examine: Examine,
): (upload: Upload, file: string) => Promise<FoundResults> {
  const { assignment, hidden, settings, isLocal, sandbox, demandsSandbox, reusesNothing } = conditions;
  const tests = conditions.tests.map(({ data, ...test }) => ({ ...test, key: digest(JSON.stringify([test, data])) }));
  const common = {
    tests: digest(...tests.map(({ key }) => key)),
    release: packageVersion(),
  };
  const workOf = ({ student, work }: Upload): string => `${work} ${student}`;
  const recorded = new Map<string, Recorded<'results'>[]>();
  for (const event of record.all('results')) {
    const work = workOf(record.event<'upload'>(event.upload));
    recorded.set(work, [event, ...(recorded.get(work) ?? [])]);
  }
  const stamps = new Map<string | undefined, string[]>();
  const toolsOf = (language?: string): string[] | undefined => {
    if (isLocal && !stamps.has(language)) stamps.set(language, toolStamps(language, settings));
    return stamps.get(language);
  };

  /**
   * Whether stored results can be reused. A tool that is missing here does not count as changed, so that marks can be
   * edited on a machine that cannot run the programs.
   */
  function stillHolds(event: ResultsEvent, ownSettings: string): boolean {
    const { tools, language } = event;
    return (
      event.settings === ownSettings &&
      event.release === common.release &&
      (!demandsSandbox || event.sandbox === sandbox) &&
      (!tools || (toolsOf(language) ?? []).every((stamp) => tools.includes(stamp)))
    );
  }

  async function examineRest(file: string, kept: readonly Results[], replies?: Replies): Promise<Examined> {
    const known = new Map(
      kept.toReversed().flatMap((one) => one.examined.tests.map((result, at) => [one.tests[at].key, result] as const)),
    );
    // Hidden tests run last, so that a program cannot carry what it saw of one into a test that is shown.
    const isHidden = (index: number): number => Number(hidden.includes(tests[index].name));
    const wanted = [...tests.keys()]
      .filter((at) => !known.has(tests[at].key))
      .sort((a, b) => isHidden(a) - isHidden(b));
    const isAnswered = kept.length > 0 && (wanted.length === 0 || kept[0].examined.problem);
    const examined = isAnswered ? kept[0].examined : await examine({ files: keptFiles(record, file), wanted, replies });
    if (examined.problem) return examined;
    for (const [position, index] of wanted.entries()) known.set(tests[index].key, examined.tests[position]);
    return { ...examined, tests: tests.flatMap(({ key }) => known.get(key) ?? []) };
  }

  return async (upload, file) => {
    const replies = conditions.replies.get(upload.student);
    const ownSettings = digest(JSON.stringify({ ...settings, replies }));
    const earlier = reusesNothing ? [] : (recorded.get(workOf(upload)) ?? []);
    const holding = earlier.filter((event) => stillHolds(event, ownSettings));
    const read = ({ file }: ResultsEvent): Results => record.readJson(file);
    const isGraded = ({ examined }: Results): boolean => examined.problem?.verdict !== 'JE';
    const latest = holding[0]?.tests === common.tests ? holding[0] : undefined;
    if (latest && isGraded(read(latest))) return { event: latest, isUnchanged: true };
    let examined: Examined;
    try {
      examined = await examineRest(file, holding.map(read).filter(isGraded), replies);
    } catch (error) {
      // Ungraded work is retried on every run. If there is no sandbox for the retry, keep the old result rather than
      // stop the run.
      if (latest && error instanceof KnownError && error.code === 'no-sandbox')
        return { event: latest, isUnchanged: true };
      throw error;
    }
    const { language } = examined;
    const kept = record.keepJson({ tests, examined, diagnosis: assignment.diagnose(examined.tests) } satisfies Results);
    const made = {
      upload: upload.number,
      file: kept,
      ...common,
      settings: ownSettings,
      language,
      tools: toolsOf(language),
      sandbox,
    };
    const event = kept === latest?.file ? latest : record.add({ kind: 'results', ...made });
    record.commitIfDue();
    return { event, isUnchanged: false };
  };
}
