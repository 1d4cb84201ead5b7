// What feedback shows of a run. Each part is a paragraph of its own, so that one which was shown already is left out.
import { plural } from '../../../puzzle/phrasing.js';
import { indented } from '../../reports/text.js';
import type { Paragraph } from '../../result.js';
import type { Attempt } from './attempt.js';
import type { Square } from './read/squares.js';

/** The report has all this, and feedback less. Only a program that is stuck in a loop prints more. */
const MOST_LINES = 1000;
const LONGEST_LINE = 1000;
const MOST_WORDS = 12;

export function excerpt(all: readonly string[]): string[] {
  const lines = all.map((line) => line.trimEnd());
  const end = lines.findLastIndex(Boolean) + 1;
  // A question that is asked for ever is shown twice.
  const kept = lines
    .slice(0, end)
    .filter((line, at) => at < 2 || /^\W*$/.test(line) || line !== lines[at - 1] || line !== lines[at - 2]);
  const shown = kept
    .slice(0, MOST_LINES)
    .map((line) => (line.length > LONGEST_LINE ? `${[...line.slice(0, LONGEST_LINE)].join('')}…` : line));
  return indented(end > shown.length ? [...shown, `… and ${plural(end - shown.length, 'more line')}`] : shown);
}

function keys(label: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${label}: ${lines.map((line) => `${line}⏎`).join(' ')}`] : [];
}

function given({ input }: Attempt): Paragraph {
  const { args = [], stdin = new Uint8Array(), spare = 0, files = [], removed = [] } = input;
  const lines = Buffer.from(stdin).toString().split('\n').slice(0, -1);
  const answers = lines.length - spare;
  const held = files.slice(0, 1).map(({ path, bytes }) => {
    const words = Buffer.from(bytes).toString().split('\n').filter(Boolean);
    const more = words.length > MOST_WORDS ? ` and ${words.length - MOST_WORDS} more` : '';
    return words.length > 0
      ? `${path} held, one a line: ${words.slice(0, MOST_WORDS).join(' ')}${more}`
      : `${path} was empty`;
  });
  return [
    'What it was given:',
    ...indented([
      ...(args.length > 0 ? [`arguments: ${args.join(' ')}`] : []),
      ...keys('typed', lines.slice(0, answers)),
      ...keys('kept ready, in case it asked for more', lines.slice(answers)),
      ...removed.slice(0, 1).map((path) => `${path} was not there`),
      ...held,
    ]),
  ];
}

/** `drawn` is a square that is shown apart, and so is not repeated here. */
export function transcript(attempt: Attempt, drawn?: Square): Paragraph[] {
  const { lines, prose } = attempt.output;
  const rest = lines.flatMap((line, at) => {
    if (!drawn || at < drawn.lines[0] || at > drawn.lines[drawn.size - 1]) return line;
    return at === drawn.lines[0] ? '(the square that is drawn above)' : [];
  });
  const printed = excerpt(rest);
  const errors = excerpt(attempt.ran.failure?.errors?.split('\n') ?? prose.slice(lines.length));
  return [
    given(attempt),
    printed.length > 0 ? ['What it printed:', ...printed] : ['It printed nothing.'],
    ...(errors.length > 0 ? [['Its error output:', ...errors]] : []),
  ];
}

/** The square with some cells in brackets, numbered as the program counts. */
export function squarePicture({ size, cells }: Square, marked: readonly number[], base: number): Paragraph {
  const line = (label: string, texts: readonly string[]): string => `${label.padStart(4)} ${texts.join('')}`.trimEnd();
  const sides = Array.from({ length: size }, (_, at) => at);
  const cell = (at: number): string => (marked.includes(at) ? `[${cells[at]}]` : ` ${cells[at]} `);
  return [
    line(
      '',
      sides.map((col) => `${String(col + base).padStart(2)} `),
    ),
    ...sides.map((row) =>
      line(
        String(row + base),
        sides.map((col) => cell(row * size + col)),
      ),
    ),
  ];
}

/** Asks the instructor to mark by hand, with a transcript of the run. The terminal shows only the first line. */
export function handMarkingMessage(cause: string, attempt: Attempt, remedy: string = 'mark it by hand'): string {
  return [`${cause}; ${remedy}`, ...transcript(attempt).flatMap((lines) => ['', ...lines])].join('\n');
}
