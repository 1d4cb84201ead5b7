// Finds the squares in free-form output: N lines of N cells, spaced or not, perhaps boxed, numbered or double spaced.
//
// Each style blanks out one kind of decoration. What is left of a row is single signs, or one unbroken run of them,
// and the rows of a square all have the same width. That keeps out headings, prose and most rules.
import { SMALLEST_SIZE } from '../words.js';

export interface Square {
  readonly size: number;
  /** Row by row, with letters in capitals. */
  readonly cells: readonly string[];
  /** The line of output that each row is on. */
  readonly lines: readonly number[];
  /** The columns at which the cells of its last row start and end. */
  readonly span: readonly [number, number];
}

interface SquareRow {
  readonly line: number;
  readonly cells: readonly string[];
  readonly span: readonly [number, number];
}

type Style = (line: string) => string;

const LETTER = /^\p{L}$/u;
const TEXT = /[\p{L}\d]/u;
/** Rules and headings that have a row's very shape, next to one square. */
const MOST_SURPLUS_ROWS = 3;
const LONGEST_ROW = 600;

function blanking(pattern: RegExp): Style {
  return (line) => line.replace(pattern, (found) => ' '.repeat(found.length));
}

/** A row's label is a number, or a letter before a bar or a colon. */
const withoutLabel = blanking(/^[\s|│║]*(?:row ?)?\d+(?:[:)]|\.(?= ))?|^\s*[a-z](?: ?[:)]|(?= ?[|│║]))/gi);
/** A number at the end of a row is tried as a cell first, since 0 may mark an empty one. */
const withoutLastNumber = blanking(/(?<=[\s|│║])\d+\s*$/g);
export const withoutNumbers: Style = (line) => withoutLastNumber(withoutLabel(line));
const withoutBars = blanking(/[|│║┃]/g);
/** A bar counts as a cell only in the last style, or two boxes together could pass for one larger square. */
const DECORATIONS: readonly Style[] = [
  (line) => withoutBars(line).replace(/^(\s*)([#*+:!=])((?:(?!\2).)+)\2\s*$/, '$1 $3'),
  blanking(/[|│║┃,'"[\]()]/g),
  withoutBars,
  (line) => line,
];
const STYLES: readonly Style[] = [(line: string): string => line, withoutLabel, withoutNumbers].flatMap((labels) =>
  DECORATIONS.map((style) => (line: string) => style(labels(line))),
);

export function isLetterCell(cell: string): boolean {
  return LETTER.test(cell);
}

export function letterCount({ cells }: Pick<Square, 'cells'>): number {
  return cells.filter(isLetterCell).length;
}

function rowIn(text: string, line: number): SquareRow | undefined {
  const trimmed = text.trim();
  if (trimmed.length < SMALLEST_SIZE || trimmed.length > LONGEST_ROW) return undefined;
  const tokens = trimmed.replace(/[a-z]+/g, (letters) => letters.toUpperCase()).split(/\s+/);
  const cells = [...tokens.join('')];
  if (cells.length < SMALLEST_SIZE || (tokens.length > 1 && tokens.length !== cells.length)) return undefined;
  const isHeading = cells.some(isLetterCell)
    ? cells.join('').startsWith('ABCDEFGH'.slice(0, cells.length))
    : new Set(cells).size > 1;
  const start = text.length - text.trimStart().length;
  return isHeading ? undefined : { line, cells, span: [start, start + trimmed.length] };
}

function widthOf({ span: [start, end] }: SquareRow): number {
  return end - start;
}

function shapeOf(row: SquareRow): string {
  return `${row.cells.length} ${widthOf(row)}`;
}

/** Rows of one shape, with nothing between them but empty lines and rules. */
function blocksIn(lines: readonly string[]): SquareRow[][] {
  const blocks: SquareRow[][] = [];
  const open = new Map<string, SquareRow[]>();
  for (const [line, text] of lines.entries()) {
    const row = rowIn(text, line);
    const shape = row && shapeOf(row);
    if (TEXT.test(text)) for (const other of open.keys()) if (other !== shape) open.delete(other);
    if (!row || !shape) continue;
    if (!open.has(shape)) open.set(shape, blocks[blocks.push([]) - 1]);
    open.get(shape)?.push(row);
  }
  return blocks;
}

/** What is typed is not echoed, so a first row may follow a prompt on its line. */
function withPromptRow(block: readonly SquareRow[], lines: readonly string[]): readonly SquareRow[] {
  const [first] = block;
  const size = first.cells.length;
  if (block.length % size !== size - 1) return block;
  const line = lines.findLastIndex((text, index) => index < first.line && TEXT.test(text));
  const row = line < 0 ? undefined : rowIn(lines[line].trimEnd().slice(-widthOf(first)), line);
  return row && shapeOf(row) === shapeOf(first) ? [row, ...block] : block;
}

/** Where a block has a few rows too many, there is a square for each choice of them. */
function squaresOf(block: readonly SquareRow[]): Square[] {
  const size = block[0].cells.length;
  const surplus = block.length % size;
  if (surplus > MOST_SURPLUS_ROWS) return [];
  const starts = [...block.keys()].filter((start) => start % size <= surplus && start + size <= block.length);
  return starts
    .map((start) => block.slice(start, start + size))
    .filter((rows) => new Set(rows.flatMap(({ cells }) => cells[0].match(/\d/) ?? [])).size < SMALLEST_SIZE - 1)
    .map((rows) => ({
      size,
      cells: rows.flatMap(({ cells }) => cells),
      lines: rows.map(({ line }) => line),
      span: rows[size - 1].span,
    }));
}

/** In the order printed. */
export function findSquares(lines: readonly string[]): Square[] {
  const squares: Square[] = [];
  const taken = new Set<number>();
  for (const style of STYLES) {
    const styled = lines.map((text, line) => (taken.has(line) ? 'taken already' : style(text)));
    const found = blocksIn(styled).flatMap((block) => squaresOf(withPromptRow(block, styled)));
    for (const line of found.flatMap((square) => square.lines)) taken.add(line);
    squares.push(...found);
  }
  return squares.sort((a, b) => a.lines[0] - b.lines[0]);
}

/** Whether a line could be a row of a square of this size, in a style that is not known. */
export function resemblesRow(line: string, size: number): boolean {
  const singles = line.match(/(?<![\p{L}\d])\p{L}(?![\p{L}\d])|[^\p{L}\d\s]/gu) ?? [];
  const runs = line.match(/\p{Lu}+|\p{Ll}+/gu) ?? [];
  const isProse = runs.some((run) => run.length > 2 && run.length < size - 1);
  return !isProse && (singles.length >= size - 1 || runs.some((run) => run.length >= size - 1));
}
