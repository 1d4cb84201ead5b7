// The `sheet` format: the key, the bare square, the finished square and the word list, as the assignment prints them.
import { messageWordLengths } from '../../generate/settings.js';
import { BLANK } from '../../puzzle/alphabet.js';
import { opposite, ROW_STEP } from '../../puzzle/directions.js';
import type { Grid } from '../../puzzle/grid.js';
import { lettersOf } from '../../puzzle/letters.js';
import { plural, printable } from '../../puzzle/phrasing.js';
import { cellsOf, directionOf, occurrenceAt } from '../../puzzle/place.js';
import { labelOf, type Puzzle, spellingOf } from '../../puzzle/puzzle.js';
import { isRightToLeft } from '../../puzzle/spelling.js';
import { wordLength } from '../../puzzle/words.js';
import { terminalWidth } from './drawing.js';
import { cellTexts, inCase, type ListedWord, type Listing, listEntries, printedLabels, showsClues } from './listing.js';

export interface Page extends Listing {
  /** In characters. */
  readonly width: number;
  /** Left-justified, not centred. */
  readonly left: boolean;
}

/** By direction. */
const ORIENTATIONS = ['Up', 'Right & Up', 'Forwards', 'Right & Down', 'Down', 'Left & Down', 'Backwards', 'Left & Up'];
const EMPTY_CELL = '-';
const WORDS_A_LINE = 4;
const COLUMN_GAP = 2;

function spaces(count: number): string {
  return ' '.repeat(Math.max(0, Math.floor(count)));
}

function keyLine(puzzle: Puzzle, word: number, place: number, listing: Listing): string {
  const { row, col } = occurrenceAt(puzzle.grid, place, wordLength(puzzle.words, word));
  const spelling = spellingOf(puzzle, word);
  const direction = directionOf(place);
  // Only forwards and backwards depend on the script.
  const named = ROW_STEP[direction] === 0 && isRightToLeft([spelling]) ? opposite(direction) : direction;
  return `${inCase(spelling, listing, puzzle.grid.alphabet.spelling)} is located at ${row + 1},${col + 1} oriented ${ORIENTATIONS[named]}.`;
}

/** The rows, with their cells one space apart, and how wide they are. */
function square(
  { rows, cols, cells, alphabet }: Grid,
  isShown: (cell: number) => boolean,
  letters: readonly string[],
): { lines: string[]; width: number } {
  const cellWidth = Math.max(...Array.from(new Set(cells), (code) => terminalWidth(alphabet.letter(code))));
  const texts = Array.from(cells, (code, cell) => {
    const text = code === BLANK || isShown(cell) ? letters[cell] : EMPTY_CELL;
    return cellWidth === 1 ? text : text + spaces(cellWidth - terminalWidth(text));
  });
  const lines = Array.from({ length: rows }, (_, row) =>
    texts
      .slice(row * cols, (row + 1) * cols)
      .join(' ')
      .trimEnd(),
  );
  return { lines, width: cols * (cellWidth + 1) - 1 };
}

/** Four equal columns fill the page, and widen only if a word needs it. */
function wordLines(labels: readonly string[], { width, left }: Page): string[] {
  const widest = Math.max(...labels.map(terminalWidth));
  const column = Math.max(Math.floor(width / WORDS_A_LINE), widest + COLUMN_GAP);
  const cells = labels.map((label) => {
    const before = left ? '' : spaces((column - terminalWidth(label)) / 2);
    return before + label + spaces(column - before.length - terminalWidth(label));
  });
  const lines: string[] = [];
  for (let first = 0; first < cells.length; first += WORDS_A_LINE)
    lines.push(
      cells
        .slice(first, first + WORDS_A_LINE)
        .join('')
        .trimEnd(),
    );
  return lines;
}

function listParagraphs(words: readonly ListedWord[], page: Page): string[] {
  const entries = listEntries(words, page).map((entry) => printable(entry.replaceAll('\u00a0', ' ')));
  if (entries.length === 0) return [`Find the ${plural(words.length, 'hidden word')}.`];
  const lines = showsClues(page) && words.some(({ clue }) => clue) ? entries : wordLines(entries, page);
  return ['The hidden words are:', ...lines];
}

/** What a player must know. `used` counts the cells that the words take. */
function hintsOf({ grid, secret, wrap, message }: Puzzle, used: number): string[] {
  const letters = lettersOf(message ?? '', grid.alphabet.spelling).length;
  const leftover = grid.cells.filter((code) => code !== BLANK).length - used;
  const which = letters === leftover ? 'unused letters' : `first ${plural(letters, 'unused letter')}`;
  return [
    wrap && 'A word may run off one edge and go on from the opposite one.',
    secret?.size && `Look for ${plural(secret.size, 'secret word')} too.`,
    letters > 0 && `A message is spelled by the ${which}, row by row.`,
    letters > 0 &&
      messageWordLengths({ message, ...grid.alphabet.spelling })
        .map((length) => Array(length).fill('_').join(' '))
        .join('   '),
  ].filter((hint) => typeof hint === 'string');
}

/** `places` is the key. Rows and columns count from 1. */
export function sheet(puzzle: Puzzle, places: Int32Array, page: Page): string {
  const { grid, words, secret, clues } = puzzle;
  const indices = [...places.keys()];
  const hidden = indices.map((word) => ({ place: places[word], length: wordLength(words, word) }));
  const used = new Set(hidden.flatMap(({ place, length }) => cellsOf(grid, place, length)));
  const letters = cellTexts(grid, page, hidden);
  const finished = square(grid, () => true, letters);
  const margin = page.left ? '' : spaces((page.width - finished.width) / 2);
  const { spelling } = grid.alphabet;
  const labels = printedLabels(
    indices.map((word) => labelOf(puzzle, word)),
    { language: spelling.language },
    page,
  );
  const listed = indices
    .filter((word) => !secret?.has(word))
    .map((word) => ({
      label: labels[word],
      length: wordLength(words, word),
      clue: clues?.[word],
    }));
  const paragraphs = [
    [...indices.map((word) => keyLine(puzzle, word, places[word], page)), '*** All words processed ***'].join('\n'),
    square(grid, (cell) => used.has(cell), letters).lines.join('\n'),
    'Random letters are being assigned to the empty cells.',
    finished.lines.map((line) => margin + line).join('\n'),
    ...listParagraphs(listed, page),
    ...(puzzle.text ? [puzzle.text.split('\n').map(printable).join('\n')] : []),
    ...hintsOf(puzzle, used.size),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
