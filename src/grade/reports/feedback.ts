// What a student is told. The text file, the report, Gradescope and the contest judges all use these parts.
import { plural } from '../../puzzle/phrasing.js';
import type { Diagnosis, Mistake } from '../assignment.js';
import { countedTests, type Mark, type MarkedTest, passedCount, portion, remarksOf, wasTested } from '../mark.js';
import { type TestResult, VERDICTS } from '../result.js';
import { indented, NOT_DONE, plainText, shortened, spaced, WIDTH, wrappedText } from './text.js';

const MOST_NAMED = 3;
const COMPILER_LINES = 20;
/** Numbers, addresses, and text in capitals or in quotes, which a shortened line leaves open. */
const VALUES = /0x[\da-f]+|-?\d+|'[^'\n]*'?|"[^"\n]*"?|\b\p{Lu}+\b/gu;

export function hintText({ meaning, advice }: Mistake): string {
  return `${meaning} ${advice}`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [title, ...indented(lines), ''];
}

/** The likely causes, after any symptom that comes with advice. */
export function hintLines({ hints, symptoms }: Diagnosis): string[] {
  const advised = symptoms.filter(({ advice }) => advice).flatMap((symptom) => wrappedText(hintText(symptom)));
  const causes = hints.flatMap((hint) => wrappedText(`${hint.name}: ${hintText(hint)}`));
  return [
    ...section('Mend this first', advised),
    ...section(hints.length === 1 ? 'Likely cause' : 'Likely causes', causes),
  ];
}

/** What went wrong in a test, with an empty line between its paragraphs. */
export function testLines({ details }: Pick<TestResult, 'details'>): string[] {
  return spaced(details.map((lines) => shortened(lines)));
}

/** `wrong answer, 5 of 8 words right`. */
export function verdictText({ verdict, summary, weight }: TestResult & { readonly weight?: number }): string {
  if (summary === NOT_DONE) return `${NOT_DONE}${weight === 0 ? ' (optional)' : ''}`;
  return `${VERDICTS[verdict]}${summary ? `, ${summary}` : ''}${weight === 0 ? ' (does not count)' : ''}`;
}

export function percent({ credit }: MarkedTest): number {
  return portion(credit, 100, 0);
}

export function aimLines({ aim }: MarkedTest): string[] {
  return aim ? wrappedText(`Tests ${aim}.`) : [];
}

/** Why no test was run, if none was. */
export function problemLines({ problem, overridden }: Mark): string[] {
  if (!problem || (overridden && problem.verdict === 'JE')) return [];
  const [cause, ...more] = problem.message.split('\n');
  if (problem.verdict === 'JE')
    return [
      'This submission has no mark yet, which is not a zero. Your instructor has been told why:',
      ...indented([...wrappedText(cause), ...shortened(more)]),
    ];
  return [
    'The program does not compile, so no test was run:',
    '',
    ...indented(shortened([cause, ...more], COMPILER_LINES)),
  ];
}

export function scoreLine(mark: Mark): string {
  if (mark.score === null) return 'Not graded';
  if (mark.overridden) return `Score: ${mark.score} out of 100, given by the instructor`;
  return `Score: ${mark.score} out of 100, with ${passedCount(mark)} of ${plural(countedTests(mark).length, 'test')} passed`;
}

/** What was graded, and how. */
export function remarkLines(mark: Mark): string[] {
  const graded = mark.main === undefined ? [] : [`The file that was graded is ${mark.main}.`];
  const lines = [...graded, ...remarksOf(mark)].flatMap(wrappedText);
  return lines.length > 0 ? [...lines, ''] : [];
}

/**
 * A test's kinds of fault. If it names none, its text stands for one, without the values that differ from run to run.
 */
function faultsOf(test: MarkedTest): readonly string[] {
  if (test.faults?.length) return test.faults;
  const text = testLines(test).join('\n');
  return [test.verdict === 'WA' ? text : text.replace(VALUES, '')];
}

/** Each test that shows a new kind of fault, in full. The others are listed under the test that they resemble. */
function failureLines(tests: readonly MarkedTest[]): string[] {
  const shownIn = new Map<string, MarkedTest>();
  const alike = new Map<MarkedTest, MarkedTest[]>();
  const told = new Set<string>();
  const lines: string[] = [];
  for (const test of tests.filter(({ verdict, details }) => verdict !== 'AC' && details.length > 0)) {
    const faults = faultsOf(test);
    const fresh = faults.filter((fault) => !shownIn.has(fault));
    const model = fresh.length === 0 && shownIn.get(faults[faults.length - 1]);
    if (model) {
      alike.get(model)?.push(test);
      continue;
    }
    for (const fault of fresh) shownIn.set(fault, test);
    alike.set(test, []);
    const details = test.details.filter((paragraph) => paragraph.length === 1 || !told.has(paragraph.join('\n')));
    for (const paragraph of details) told.add(paragraph.join('\n'));
    const title = `${test.name}: ${verdictText(test)}`;
    lines.push('', title, '-'.repeat(Math.min(WIDTH, title.length)), ...aimLines(test), '');
    lines.push(...testLines(details.length > 0 ? { ...test, details } : test));
  }
  for (const [model, others] of alike) {
    if (others.length === 0) continue;
    const isSame = others.every((other) => String(other.details) === String(model.details));
    const names = others.slice(0, MOST_NAMED).map(({ name }) => name);
    const more = others.length > names.length ? ` and ${others.length - names.length} more` : '';
    lines.push(
      '',
      ...wrappedText(`${names.join(', ')}${more}: The same ${isSame ? '' : 'kind of fault '}as in ${model.name}.`),
    );
  }
  return lines;
}

export function feedbackText(mark: Mark): string {
  const { tests, legend } = mark;
  const head = [
    mark.language ? `${mark.name} (${mark.language})` : mark.name,
    scoreLine(mark),
    '',
    ...remarkLines(mark),
  ];
  if (!wasTested(mark)) return plainText([...head, ...problemLines(mark)]);
  if (mark.keptFeedback) return plainText([...head, ...mark.keptFeedback.lines]);
  const width = tests.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const share = (test: MarkedTest): string =>
    test.summary === NOT_DONE && test.weight === 0 ? '' : `${percent(test)}%`;
  const weight = ({ weight }: MarkedTest): string => (weight === 0 || weight === 1 ? '' : ` (weight ${weight})`);
  const table = tests.map(
    (test) => `${test.name.padEnd(width)}  ${share(test).padStart(4)}  ${verdictText(test)}${weight(test)}`,
  );
  return plainText([
    ...head,
    ...(mark.problem && !mark.overridden ? [...problemLines(mark), ''] : []),
    ...hintLines(mark),
    'Tests',
    ...indented(table),
    ...(legend ? ['', legend] : []),
    ...failureLines(tests),
  ]);
}
