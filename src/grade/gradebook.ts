// Every student's mark, derived from the record: the newest upload, under today's rubric and any override.
import type { Rubric } from '../options/grade.js';
import { digest } from './digest.js';
import { type Mark, type Marking, markOf, overridden, withheld } from './mark.js';
import { type Basis, type MigratedMark, NOBODY, type Recorded } from './record/events.js';
import { type ActiveOverride, activeOverride, type RecordedOverride } from './record/overrides.js';
import type { MarksRecord } from './record/record.js';
import type { Results } from './record/results.js';
import { byStudent, comparePlatformOrder, hasTrueDates, newest, type Upload } from './record/uploads.js';
import { scoreText } from './reports/text.js';
import { type Examined, headline, notGraded, OTHER_LANGUAGE } from './result.js';
import { weighted } from './rubric.js';
import { claimName, inNameOrder } from './submissions/names.js';
import { ownName, type Student } from './submissions/submission.js';

export interface Enrolled {
  /** No two students have the same name, or the same `feedback` even if case is ignored. */
  readonly name: string;
  /** The path of the feedback within the marks folder. */
  readonly feedback: string;
  /** The one that counts. */
  readonly upload: Upload;
  /**
   * If `upload` is a mark migrated from an earlier release, the newest real upload since. It may be the same work,
   * newer work or an older draft.
   */
  readonly laterUpload?: Upload;
}

export interface StudentMark extends Mark {
  /** The `studentKey`. */
  readonly student: string;
  readonly feedback: string;
  readonly basis: Basis;
  readonly override?: ActiveOverride;
  /** Why the mark does not come from today's tests, if it does not. */
  readonly outdated?: 'migrated' | 'not run';
  /** Why a person should look at it. Each follows the student's name in a sentence. */
  readonly concerns: readonly string[];
}

export interface MarkingPolicy {
  readonly marking: Marking;
  readonly rubric: Rubric;
  /** Whether the rubric is only what a migration guessed. Migrated marks then keep their own. */
  readonly isGuessed: boolean;
  /** The languages that the instructor's own commands run. */
  readonly ownLanguages: readonly string[];
  isLate(upload: Upload): boolean;
}

export const FEEDBACK = 'feedback';
/** A `Basis` has this for its rubric as long as that is only guessed. */
export const GUESSED = 'guessed';
/** A name may take four bytes a character, and a file's name 255 in all. */
const LONGEST_NAME = 60;

/**
 * A student whose files were once marked separately has several migrated marks. The latest attempt counts, with the
 * best mark that any of its files got.
 */
function migratedMarkOf(uploads: readonly Upload[]): Upload {
  const earned = ({ migrated }: Upload): number => migrated?.earned ?? -1;
  return uploads
    .filter(({ migrated }) => migrated)
    .sort((a, b) => comparePlatformOrder(b, a) || earned(b) - earned(a))[0];
}

/** Everyone in the record, in order of their names. Of namesakes, the first to arrive keeps the plain name. */
export function enrolled(record: MarksRecord): Enrolled[] {
  const marked = new Set(record.all('mark').map(({ basis }) => basis.upload));
  const [names, files] = [new Set<string>(), new Set<string>()];
  const all = record.all('upload').filter(({ student }) => student !== NOBODY);
  const students = Array.from(byStudent(all).values(), (uploads): Enrolled => {
    const sourced = uploads.filter(({ migrated }) => !migrated);
    const isMigrated = uploads[0].migrated && !sourced.some(({ number }) => marked.has(number));
    const upload = isMigrated ? migratedMarkOf(uploads) : newest(sourced);
    const { name: given, id } =
      ownName(uploads[0].details) === ownName(upload.details) ? uploads[0].details : upload.details;
    const own = names.has(given) && id ? `${given}_${id}` : given;
    const name = claimName(names, own);
    // Windows allows none of these signs in a name, and keeps names such as `aux.c` for devices.
    const stem = [
      ...name.normalize().replace(/[\p{C}<>:"/\\|?*]|^\.|(?<=^(?:con|prn|aux|nul|com\d|lpt\d))(?=\.|$)/giu, '_'),
    ]
      .slice(0, LONGEST_NAME)
      .join('');
    const feedback = `${FEEDBACK}/${claimName(files, stem, (count) => `${stem}-${count}`, true)}.txt`;
    return { name, feedback, upload, laterUpload: upload.migrated && sourced.length > 0 ? newest(sourced) : undefined };
  });
  return students.sort(inNameOrder);
}

export class Gradebook {
  private readonly record: MarksRecord;
  private readonly policy: MarkingPolicy;
  private readonly results: ReadonlyMap<Upload, Recorded<'results'>>;
  private readonly rubric: string;
  private readonly overrides: Map<string, RecordedOverride[]>;
  private readonly marks: Map<string, Recorded<'mark'>[]>;
  private readonly byLanguage: Map<string | undefined, Examined[]> = new Map();

  /** `results` has those of each upload with a source that will be asked about. */
  constructor(record: MarksRecord, policy: MarkingPolicy, results: ReadonlyMap<Upload, Recorded<'results'>>) {
    const { weights, slips, late } = policy.rubric;
    this.record = record;
    this.policy = policy;
    this.results = results;
    this.rubric = policy.isGuessed
      ? GUESSED
      : digest(JSON.stringify([weights, slips, late, policy.marking.allOrNothing]));
    this.overrides = byStudent(record.all('override'));
    this.marks = byStudent(record.all('mark'));
  }

  /**
   * The student's mark. The record does not say which work a migrated mark was for, so a later upload replaces it only
   * if it is certainly newer or earns at least as much.
   */
  markFor(student: Enrolled): StudentMark {
    const { upload, laterUpload } = student;
    const mark = this.markOfUpload(student, upload);
    if (!laterUpload) return mark;
    const other = this.markOfUpload(student, laterUpload);
    const lead = comparePlatformOrder(laterUpload, upload);
    const laterBy = lead || Number(!!laterUpload.details.late) - Number(!!upload.details.late);
    const isNewer = laterBy > 0 || (lead === 0 && hasTrueDates(laterUpload) && laterUpload.modified > upload.modified);
    if (isNewer || (laterBy === 0 && (other.earned ?? -1) >= (mark.earned ?? -1))) return other;
    if (lead < 0 || (mark.override?.scored?.number ?? -1) > laterUpload.number) return mark;
    const concern = `keeps the earlier release's ${scoreText(mark.score)}, since the upload that came after it earns ${scoreText(other.earned)} and may be an earlier draft; an override settles it`;
    return { ...mark, concerns: [...mark.concerns, concern] };
  }

  /** The mark that the student would have if this upload counted. */
  markOfUpload({ name, feedback }: Enrolled, upload: Upload): StudentMark {
    const late = this.policy.isLate(upload);
    const { results, concerns = [], ...earned } = this.earnedBy(upload, { ...upload.details, name, late });
    const override = activeOverride(this.overrides.get(upload.student));
    const basis = { upload: upload.number, results, override: override?.number, late, rubric: this.rubric };
    const { student } = upload;
    const mark = { ...earned, ...overridden(earned, override), student, feedback, basis, override, concerns };
    const judged = override?.scored && this.record.event<'upload'>(override.scored.upload);
    if (!judged || this.isSameWork(judged, upload, mark)) return mark;
    // An earlier release kept no source, so the same work may only be marked otherwise now.
    const change = judged.migrated
      ? 'the work, or how it is marked, has changed since, and it now'
      : 'newer work has come since and';
    const concern = `has the override ${mark.score}, but ${change} earns ${scoreText(mark.earned)}; change the override, or withdraw it with null`;
    return { ...mark, concerns: [...concerns, concern] };
  }

  /** A migrated mark is taken to be for the upload that took its place, if that earned the same at the time. */
  private isSameWork(judged: Upload, upload: Upload, { earned }: Mark): boolean {
    if (!judged.migrated || judged === upload) return judged.work === upload.work;
    const marks = (this.marks.get(upload.student) ?? []).filter(
      ({ basis }) => basis.upload === judged.number || !this.record.event<'upload'>(basis.upload).migrated,
    );
    const at = marks.findIndex(({ basis }) => basis.upload !== judged.number);
    if (at === -1) return earned === marks.at(-1)?.earned;
    const successor = this.record.event<'upload'>(marks[at].basis.upload);
    return marks[at].earned === marks[at - 1].earned && successor.work === upload.work;
  }

  private earnedBy(
    upload: Upload,
    student: Student,
  ): Mark & Partial<Pick<StudentMark, 'outdated' | 'concerns'>> & Pick<Basis, 'results'> {
    const { marking } = this.policy;
    if (upload.migrated) return { ...this.migratedMark(upload.migrated, student), outdated: 'migrated' };
    const event = this.results.get(upload);
    if (!event) return markOf(student, notGraded(upload.problem ?? ''), marking);
    const { examined } = this.record.readJson<Results>(event.file);
    const tested = markOf(student, examined, marking);
    const isInDoubt = tested.tested === 0 && this.policy.ownLanguages.includes(tested.language ?? '');
    const mark = isInDoubt ? withheldIfCommandInDoubt(tested, this.examinedIn(tested.language)) : tested;
    const hasRun = examined.problem?.verdict !== 'JE' && mark === tested;
    // A machine that cannot run the work again, as for want of a compiler, must not cost it its mark.
    const last = this.marks
      .get(upload.student)
      ?.findLast(({ basis }) => this.record.event<'upload'>(basis.upload).work === upload.work);
    if (hasRun || !last?.earned || last.basis.results === undefined) return { ...mark, results: event.number };
    const { results } = last.basis;
    const kept = this.fromOwnTests(this.record.readJson(this.record.event<'results'>(results).file), student);
    const concern = `keeps its earlier results, since it could not be run again: ${headline(mark.problem?.message)}`;
    return { ...kept, results, outdated: 'not run', concerns: [concern] };
  }

  private examinedIn(language: string | undefined): Examined[] {
    const all =
      this.byLanguage.get(language) ??
      [...this.results.values()]
        .filter((event) => event.language === language)
        .map(({ file }) => this.record.readJson<Results>(file).examined);
    this.byLanguage.set(language, all);
    return all;
  }

  /** From the tests that the results came from, which may not be today's. */
  private fromOwnTests({ tests, examined, diagnosis }: Results, student: Student, own?: MigratedMark): Mark {
    const { marking, rubric } = this.policy;
    const today = weighted(tests, rubric);
    const rules = own
      ? {
          tests: today.map((test, at) => ({ ...test, weight: own.weights[at] })),
          late: own.lateFactor,
          allOrNothing: false,
        }
      : { tests: today.some(({ weight }) => weight > 0) ? today : weighted(tests, { hidden: rubric.hidden }) };
    return markOf(student, examined, { ...marking, ...rules }, diagnosis);
  }

  /** Earlier releases stored rounded credits, so the stored score stands unless today's rubric makes a difference. */
  private migratedMark(migrated: MigratedMark, student: Student): Mark {
    const results = this.record.readJson<Results>(migrated.results);
    const then = this.fromOwnTests(results, student, migrated);
    const now = this.policy.isGuessed ? then : this.fromOwnTests(results, student);
    const earned = now.earned === then.earned ? migrated.earned : now.earned;
    return { ...now, score: earned, earned, keptFeedback: migrated.feedback };
  }
}

// A built-in toolchain is tested with a control program, but an instructor's own command cannot be. So a zero under
// such a command needs other evidence that the command works, or a typo in the config would give the whole class zero.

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
function withheldIfCommandInDoubt(mark: Mark, all: readonly Examined[]): Mark {
  const hasWorked = all.some(({ tests }) => tests.some(({ credit }) => credit > 0));
  if (hasWorked || (all.length === 1 && showsOwnFault(mark))) return mark;
  const { language, problem } = mark;
  const command = language === OTHER_LANGUAGE ? language : `the ${problem ? 'build' : 'run'} command for ${language}`;
  const error = firstError(mark)?.trim();
  const cause = `${command} has worked for no submission${error ? ` (${error})` : ''}; check the command, or mark it by hand`;
  return withheld(mark, problem ? `${cause}\n\n${problem.message}` : cause);
}
