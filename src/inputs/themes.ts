// The one loader of word lists, for every command: from paths to themes.

import { SHAPE_CHOICES } from '../generate/shapes.js';
import { readThemes, readWords } from '../lists/read.js';
import { byFile, type ListOptions, type Theme, type WordList } from '../lists/theme.js';
import { withTitles } from '../lists/titles.js';
import { problemIn, warnAbout } from '../lists/usable.js';
import { InputError, problemOf } from '../puzzle/errors.js';
import { displayName, WORKBOOK_ENDING } from '../puzzle/file-names.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Spelling } from '../puzzle/spelling.js';
import type { Source } from '../text/source.js';
import { withSource } from '../text/workbook.js';
import { type Files, parseFile } from './files.js';
import { readShape } from './shapes.js';

export interface Loaded {
  readonly themes: Theme[];
  /** How many files or themes could not be used. Each has been reported. */
  readonly failed: number;
}

type Reader<T> = (source: Source, file: string, options: ListOptions) => T | Promise<T>;

async function readBytes<T>(
  bytes: Uint8Array,
  file: string,
  { encoding, column }: ListOptions,
  files: Files,
  read: Reader<T>,
): Promise<T> {
  const warn = warnAbout(file, files);
  return withSource(bytes, (source) => read(source, file, { encoding, column, warn }), warn);
}

/** All the words of a list that the whole run depends on. `check` may refuse them. */
export function loadWords(
  file: string,
  options: ListOptions,
  files: Files,
  check?: (list: WordList) => void,
): Promise<WordList> {
  return parseFile(file, files, async (bytes) => {
    const list = await readBytes(bytes, file, options, files, readWords);
    check?.(list);
    return list;
  });
}

/** The files that a theme names are found from its list's folder. */
async function withFiles(given: Theme, { encoding }: ListOptions, files: Files): Promise<Theme> {
  const { shapeFile: name, pictureFile, file, own, lines } = given;
  const theme = { ...given, pictureFile: pictureFile && files.beside(file, pictureFile) };
  if (name === undefined) return theme;
  const shapeFile = files.beside(file, name);
  if (!files.exists(shapeFile))
    throw new InputError(`the shape is ${quoted(name)}; make it ${SHAPE_CHOICES}, or remove it`, lines[0]);
  return { ...theme, shapeFile, own: { ...own, shape: await readShape(shapeFile, encoding, files) } };
}

/** A workbook often lies beside the CSV that was saved from it. Only the themes that both hold are left out. */
function withoutSavedCopies(themes: readonly Theme[], files: Files): Theme[] {
  const isWorkbook = ({ file }: Theme): boolean => WORKBOOK_ENDING.test(file);
  const keyOf = ({ file, words }: Theme): string => [file.slice(0, file.lastIndexOf('.')), ...words].join('\n');
  if (!themes.some(isWorkbook)) return [...themes];
  const saved = new Set(themes.filter((theme) => !isWorkbook(theme)).map(keyOf));
  const copies = new Set(themes.filter((theme) => isWorkbook(theme) && saved.has(keyOf(theme))));
  for (const file of byFile([...copies]).keys())
    files.note(`${file}: lists that the file of the same name also holds are used once`);
  return themes.filter((theme) => !copies.has(theme));
}

/** Every theme of every file, in order. One that cannot be read is reported, and the rest go on. */
export async function loadThemes(
  paths: readonly string[],
  options: ListOptions & Spelling,
  files: Files,
  read: Reader<Theme[]> = readThemes,
): Promise<Loaded> {
  const themes: Theme[] = [];
  let failed = 0;
  const fail: Files['fail'] = (problem) => {
    failed++;
    files.fail(problem);
  };
  for (const file of paths) {
    try {
      const bytes = await files.read(file);
      for (const theme of await files.blocking(() => readBytes(bytes, file, options, files, read)))
        await withFiles(theme, options, files).then(
          (shaped) => themes.push(shaped),
          (error) => fail(problemIn(theme, error)),
        );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fail(problemOf(error, displayName(file)));
    }
  }
  return { themes: withTitles(withoutSavedCopies(themes, files), options), failed };
}
