// Reads the generator's sheet back: the words from its key, and the grid from its finished square.
import { InputError } from '../../puzzle/errors.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { linesIn, type TextPieces } from '../../text/pieces.js';
import { puzzleFromJson } from './json.js';
import type { ReadOptions } from './options.js';

const KEY_END = '*** All words processed ***';
const KEY_LINE = /^(\S+) is located at \d+,\d+ oriented /;
const BEFORE_SQUARE = 'Random letters are being assigned';
const AFTER_SQUARE = /^(?:The hidden words are:|Find the [\d,]+ hidden words?\.)$/;
const WRAPS = 'A word may run off one edge';

interface Sheet {
  readonly line: number;
  readonly words: string[];
  readonly grid: string[];
  wrap: boolean;
  part: 'key' | 'bare square' | 'square' | 'list';
}

export function looksLikeSheet(text: TextPieces): boolean {
  return [KEY_END, BEFORE_SQUARE].every((mark) => {
    for (const piece of text) if (piece.includes(mark)) return true;
    return false;
  });
}

function puzzleOf(sheet: Sheet | undefined, options: ReadOptions): Puzzle {
  if (sheet?.part !== 'list')
    throw new InputError('this sheet is not whole; keep all that generate printed', sheet?.line ?? 1);
  return puzzleFromJson(sheet, options, sheet.line);
}

export function* readSheets(text: TextPieces, options: ReadOptions): Iterable<Puzzle> {
  let sheet: Sheet | undefined;
  let number = 0;
  for (const raw of linesIn(text)) {
    number++;
    const line = raw.trim();
    const word = KEY_LINE.exec(line)?.[1];
    if (word !== undefined && sheet?.part !== 'key') {
      if (sheet) yield puzzleOf(sheet, options);
      sheet = { line: number, words: [], grid: [], wrap: false, part: 'key' };
    }
    if (!sheet || line === '') continue;
    if (word !== undefined) sheet.words.push(word);
    else if (line === KEY_END) sheet.part = 'bare square';
    else if (line.startsWith(BEFORE_SQUARE)) sheet.part = 'square';
    else if (AFTER_SQUARE.test(line)) sheet.part = 'list';
    else if (sheet.part === 'square') sheet.grid.push(line.replaceAll(' ', ''));
    else if (line.startsWith(WRAPS)) sheet.wrap = true;
  }
  yield puzzleOf(sheet, options);
}
