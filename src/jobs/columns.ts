// What a table's other columns ask of one theme's puzzles: clues, a difficulty, a shape and a message.
import { dirname, isAbsolute, join } from 'node:path';
import type { Context } from '../batch/context.js';
import { statOf } from '../batch/paths.js';
import { displayName } from '../batch/read.js';
import { type Listing, showsClues } from '../formats/write/listing.js';
import { DIFFICULTIES, type OwnSettings } from '../generate/settings.js';
import { isShapeName, SHAPE_CHOICES } from '../generate/shapes.js';
import { InputError, located } from '../puzzle/errors.js';
import { lettersOf } from '../puzzle/letters.js';
import { type Message, option, say } from '../puzzle/message.js';
import { firstFew, plural, quoted } from '../puzzle/phrasing.js';
import { readShape } from './shapes.js';
import type { FileTheme } from './word-lists.js';

const FEW = 3;

/** The file that the theme's shape names, if it does. It is found from the list's folder. */
export function shapeFileOf({ file, settings }: FileTheme): string | undefined {
  const shape = settings?.shape;
  if (shape === undefined || isShapeName(shape)) return undefined;
  return isAbsolute(shape) ? shape : join(dirname(file), shape);
}

export async function ownSettings(
  theme: FileTheme,
  encoding: string | undefined,
  context: Context,
): Promise<OwnSettings> {
  const { difficulty: level, shape, message } = theme.settings ?? {};
  const refusal = (what: string, wanted: string, value: string): InputError =>
    new InputError(`the ${what} is ${quoted(value)}; make it ${wanted}, or remove it`, theme.lines[0]);
  const difficulty = DIFFICULTIES.find((name) => name === level?.toLowerCase());
  const shapeFile = shapeFileOf(theme);
  // A column headed "Level" may well hold a class or a year.
  if (level !== undefined && !difficulty) {
    const cause = `the difficulty ${quoted(level)} was not used; make it one of ${DIFFICULTIES.join(', ')}`;
    context.warn(located(displayName(theme.file), cause, theme.lines[0]));
  }
  if (shape && shapeFile && !statOf(shapeFile)) throw refusal('shape', SHAPE_CHOICES, shape);
  if (message && lettersOf(message).length === 0) throw refusal('message', 'words', message);
  return {
    ...(difficulty && { difficulty }),
    ...(shape && { shape: await readShape(shapeFile ?? shape, encoding, context) }),
    ...(message && { message }),
  };
}

/** By the word as typed. Of a word that is listed twice, the first clue. */
export function cluesOf({ words, clues = [] }: Pick<FileTheme, 'words' | 'clues'>): Map<string, string> {
  const byWord = new Map<string, string>();
  for (const [index, clue] of clues.entries()) if (clue && !byWord.has(words[index])) byWord.set(words[index], clue);
  return byWord;
}

function cluesWarning(themes: readonly FileTheme[], listing: Listing): Message | undefined {
  const hasClues = themes.some(({ clues }) => clues?.some(Boolean));
  if (hasClues && listing.list === undefined)
    return say`the clues were not used; add ${option('list', 'clues')} or ${option('list', 'both')} to print them, or ${option('list', 'words')}`;
  if (!showsClues(listing)) return undefined;
  if (!hasClues) return 'there are no clues, so the words are printed; put them in a column headed "clue"';
  const bare = themes.flatMap((theme) => {
    const clues = cluesOf(theme);
    return theme.words.filter((word) => !clues.has(word)).map(quoted);
  });
  if (bare.length === 0) return undefined;
  return `${plural(bare.length, 'word has', 'words have')} no clue, so the list shows the answer: ${firstFew(bare, FEW)}`;
}

/** Tells of each file's columns that nothing reads, and of clues that `listing` does not print or does not find. */
export function warnOfColumns(themes: readonly FileTheme[], listing: Listing, context: Context): void {
  const byFile = new Map<string, FileTheme[]>(themes.map(({ file }) => [file, []]));
  for (const theme of themes) byFile.get(theme.file)?.push(theme);
  for (const [file, own] of byFile) {
    const unused = [...new Set(own.flatMap(({ unusedColumns = [] }) => unusedColumns))];
    const some = own.filter(({ unusedColumns }) => unusedColumns?.length).map(({ name }) => quoted(name ?? ''));
    const where = some.length < own.length ? ` for ${firstFew(some, FEW)}` : '';
    const columns =
      unused.length > 0 &&
      `${unused.length > 1 ? 'the columns' : 'the column'} ${firstFew(unused.map(quoted), 2 * FEW)} ${unused.length > 1 ? 'were' : 'was'} not used${where}; a table may give each word a clue, and each theme one difficulty, shape and message`;
    for (const warning of [columns, cluesWarning(own, listing)])
      if (warning) context.warn(located(displayName(file), warning));
  }
}
