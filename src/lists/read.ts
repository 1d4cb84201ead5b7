// The one reader of word lists: a file's bytes become a table or prose, and either becomes themes.

import { InputError } from '../puzzle/errors.js';
import { quoted } from '../puzzle/phrasing.js';
import { decode } from '../text/decode.js';
import { startsLikeJson } from '../text/json-records.js';
import { splitLines } from '../text/lines.js';
import { isWorkbook, readSheet, type Source, type Workbook } from '../text/source.js';
import { withoutNotes } from './glosses.js';
import { themesInJson } from './json.js';
import { isPassages, themesInPassages } from './passages.js';
import { themeInAnki, themesInLines, themesInRows } from './rows.js';
import { joined, type ListOptions, type Theme, type WordList } from './theme.js';

const SPREADSHEET = /\.[ct]sv$|^-$/i;
const MARKDOWN = /\.(?:md|markdown)$/i;
/** The line below a Markdown table's header, which shows a page to be Markdown whatever its name. */
const TABLE_RULE = /^\|? ?:?-{3,}:? ?\| ?:?-{3,}/m;
const ANKI = /^#(?:separator|html):/;

function themesInWorkbook(workbook: Workbook, options: ListOptions): Theme[] {
  return workbook.flatMap((sheet) => {
    const themes = readSheet(workbook, sheet, options, (own) => themesInRows(sheet.rows, own));
    return workbook.length > 1 ? themes.map((theme) => ({ ...theme, name: theme.name ?? sheet.name })) : themes;
  });
}

function checked(all: readonly Theme[], file: string, options: ListOptions): Theme[] {
  const themes = all.filter(({ words }) => words.length > 0);
  if (themes.length === 0) throw new InputError('the file holds no words; write one word or phrase a line');
  for (const { name, words } of all)
    if (name && words.length === 0) options.warn?.(`the theme ${quoted(name)} has no words, so it was left out`);
  return withoutNotes(themes, options).map((theme, index) => ({
    ...theme,
    file,
    number: themes.length > 1 ? index + 1 : undefined,
  }));
}

/**
 * At least one theme, and none empty; repeated words are kept. The ending of `file` helps to tell the format. The result
 * is a promise only for Markdown, whose parser is loaded when it is needed.
 */
export function readThemes(source: Source, file: string, options: ListOptions = {}): Theme[] | Promise<Theme[]> {
  const finish = (themes: readonly Theme[]): Theme[] => checked(themes, file, options);
  if (isWorkbook(source)) return finish(themesInWorkbook(source, options));
  const text = decode(source, options);
  if (startsLikeJson([text])) return finish(themesInJson(text, options));
  if (options.column === undefined && isPassages(text)) return finish(themesInPassages(text));
  if (MARKDOWN.test(file) || TABLE_RULE.test(text))
    return import('./markdown.js').then(({ themesInMarkdown }) => finish(themesInMarkdown(text, options)));
  const { lines } = splitLines(text, 'list');
  return finish(
    ANKI.test(text) ? [themeInAnki(text, lines, options)] : themesInLines(lines, options, SPREADSHEET.test(file)),
  );
}

/** All the words of a file, for a command that has no use for themes. */
export async function readWords(source: Source, file: string, options: ListOptions = {}): Promise<WordList> {
  const themes = await readThemes(source, file, options);
  if (themes.length > 1) options.warn?.('the words of all the themes were read as one list');
  const { words, lines, own } = joined(themes);
  return { words: words.concat(own.secret ?? []), lines };
}
