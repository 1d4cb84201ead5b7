// What a solver is given: puzzles written by the rules' `input` template, and read back by it.
import { rowTexts } from '../../puzzle/grid.js';
import { graphemes } from '../../puzzle/letters.js';
import { type Puzzle, spellingsOf } from '../../puzzle/puzzle.js';
import { filled, holds, patternOf, type Rules } from './rules.js';

/** A puzzle as text. It is also a JSON puzzle. */
export interface PuzzleText {
  readonly grid: readonly string[];
  readonly words: readonly string[];
  readonly wrap: boolean;
}

/** The placeholders that stand for whole lines, and the part of the puzzle that each holds. */
export const BLOCKS: Readonly<Record<string, 'grid' | 'words' | undefined>> = {
  '{grid}': 'grid',
  '{spacedGrid}': 'grid',
  '{words}': 'words',
  '{spacedWords}': 'words',
};
/** The placeholders that may share a line. */
export const FIELDS: Readonly<Record<string, string>> = {
  puzzles: '\\d+',
  rows: '\\d+',
  cols: '\\d+',
  size: '\\d+',
  count: '\\d+',
  wrap: 'WRAP|NO_WRAP',
};

export function puzzleText({ grid, words, wrap }: Puzzle): PuzzleText {
  return { grid: rowTexts(grid), words: spellingsOf(words, grid.alphabet), wrap };
}

/** The template's lines. Those after the one with `{puzzles}` are repeated for each puzzle. */
function linesOf({ input }: Rules): { head: string[]; body: string[] } {
  const lines = input.split('\n').slice(0, -1);
  const end = lines.findIndex((line) => holds(line, 'puzzles')) + 1;
  return { head: lines.slice(0, end), body: lines.slice(end) };
}

function fieldsOf({ grid, words, wrap }: PuzzleText): Record<string, string | number> {
  const [rows, cols] = [grid.length, graphemes(grid[0]).length];
  return { rows, cols, size: rows, count: words.length, wrap: wrap ? 'WRAP' : 'NO_WRAP' };
}

export function inRuledCase(text: string, rules: Rules): string {
  return rules.case === 'lower' ? text.toLowerCase() : text;
}

/** There is one puzzle, unless the template holds `{puzzles}`. */
export function writeInput(puzzles: readonly PuzzleText[], rules: Rules): string {
  const { head, body } = linesOf(rules);
  const written = (puzzle: PuzzleText, line: string): readonly string[] => {
    if (line === '{spacedGrid}') return puzzle.grid.map((row) => graphemes(row).join(' '));
    if (line === '{spacedWords}') return [puzzle.words.join(' ')];
    return puzzle[BLOCKS[line] ?? 'words'];
  };
  const lines = puzzles.flatMap((puzzle) => {
    const fields = fieldsOf(puzzle);
    return body.flatMap((line) =>
      BLOCKS[line]
        ? written(puzzle, line).map((text) => inRuledCase(text, rules))
        : filled(line, (name) => fields[name]),
    );
  });
  return `${[...head.map((line) => filled(line, () => puzzles.length)), ...lines].join('\n')}\n`;
}

function linePattern(line: string): RegExp {
  return new RegExp(`^${patternOf(line, FIELDS)}$`, 'u');
}

/** Gives the test of whether a word would be taken for one of the template's own lines, such as `END`. */
export function markerTest(rules: Rules): (word: string) => boolean {
  const markers = linesOf(rules).body.filter((line) => !BLOCKS[line]);
  const patterns = holds(rules.input, 'count') ? [] : markers.map(linePattern);
  return (word) => patterns.some((marker) => marker.test(inRuledCase(word, rules)));
}

/**
 * The puzzles of a text that follows the template and has only the letters A to Z, or else undefined. A grid or a list
 * whose length has not been given ends at a blank line, or at the template's next line. Other blank lines do not count.
 */
export function readByTemplate(text: string, rules: Rules): PuzzleText[] | undefined {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const { head, body } = linesOf(rules);
  const patterns = new Map([...head, ...body].map((line) => [line, BLOCKS[line] ? undefined : linePattern(line)]));
  let at = 0;

  function skipBlanks(): void {
    while (lines[at] === '') at++;
  }

  function block(length: string | undefined, next: RegExp | undefined): string[] {
    const start = at;
    while (lines[at] && (length === undefined ? !next?.test(lines[at]) : at - start < Number(length))) at++;
    return lines.slice(start, at);
  }

  function part(template: readonly string[]): (PuzzleText & { fields: Record<string, string> }) | undefined {
    const fields: Record<string, string> = {};
    const blocks = { grid: [] as string[], words: [] as string[] };
    for (const [index, line] of template.entries()) {
      skipBlanks();
      const next = patterns.get(template[(index + 1) % template.length]);
      if (BLOCKS[line] === 'grid')
        blocks.grid = block(fields.rows ?? fields.size, next).map((row) =>
          line === '{grid}' ? row : row.replaceAll(' ', ''),
        );
      else if (line === '{words}') blocks.words = block(fields.count, next);
      else if (line === '{spacedWords}') blocks.words = block('1', next).flatMap((words) => words.split(/ +/));
      else if (line.trim() !== '') {
        const match = patterns.get(line)?.exec(lines[at++] ?? '');
        if (!match) return undefined;
        Object.assign(fields, match.groups);
      }
    }
    return { ...blocks, wrap: fields.wrap ? fields.wrap === 'WRAP' : rules.wrap, fields };
  }

  const start = part(head);
  const puzzles: PuzzleText[] = [];
  while (start && puzzles.length < Number(start.fields.puzzles ?? 1)) {
    const read = part(body);
    if (!read || read.grid.length === 0) return undefined;
    const { fields, ...puzzle } = read;
    const actual = fieldsOf(puzzle);
    const isSound =
      [...puzzle.grid, ...puzzle.words].every((letters) => /^[a-z]+$/i.test(letters)) &&
      puzzle.grid.every((row) => row.length === (fields.size ? actual.rows : actual.cols)) &&
      Object.keys(fields).every((name) => fields[name] === String(actual[name]));
    if (!isSound) return undefined;
    puzzles.push(puzzle);
  }
  skipBlanks();
  return puzzles.length > 0 && at >= lines.length ? puzzles : undefined;
}
