// Plain text for students and for the terminal.
import { plural, printable } from '../../puzzle/phrasing.js';

export const WIDTH = 100;
const PROSE_LINE = new RegExp(`\\S.{0,${WIDTH - 5}}(?= |$)|\\S+`, 'g');

const LONGEST_LINE = 200;

/** Keeps the start and the end of a long passage, which is where programs and compilers say what went wrong. */
export function shortened(lines: readonly string[], most: number = 70): string[] {
  const tail = Math.min(20, most / 2);
  const left = lines.length - most;
  const kept = left > 1 ? lines.toSpliced(most - tail, left, `  … ${plural(left, 'more line')}`) : lines;
  return kept.map((line) => (line.length > LONGEST_LINE ? `${[...line].slice(0, LONGEST_LINE).join('')}…` : line));
}

/** Paragraphs with an empty line between them. */
export function spaced(paragraphs: readonly (readonly string[])[]): string[] {
  return paragraphs.flatMap((lines) => ['', ...lines]).slice(1);
}

/** `12.9`, or `no score`. */
export function scoreText(score: number | null): string {
  return score === null ? 'no score' : String(score);
}

/** A time in ISO 8601 as `2026-10-01 17:00 UTC`. */
export function minuteOf(time: string): string {
  return `${time.slice(0, 16).replace('T', ' ')} UTC`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

export function wrappedText(prose: string): string[] {
  return prose.match(PROSE_LINE) ?? [];
}

export function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** Lines as one text, in which nothing that a student wrote can act on a terminal. */
export function plainText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line.replaceAll('\t', '    '))}\n`).join('');
}

/** The summary of a test whose part the program does not attempt. It stands in place of the verdict. */
export const NOT_DONE = 'not done';
