// Lists and themes in JSON.
//
//   a list      ["cat"]   [{"word": "cat", "clue": "Purrs"}]   {"cat": "Purrs"}
//   a theme     {"title": "Pets", "words": LIST, "shape": "heart"}
//   several     [THEME, THEME]   {"Pets": LIST, "Fruit": LIST}   {"themes": SEVERAL}

import { InputError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { markedWords } from '../puzzle/passage.js';
import { firstFew, quoted } from '../puzzle/phrasing.js';
import { checkedWord } from '../puzzle/text-limits.js';
import { checkWordCount } from '../puzzle/words.js';
import { ipuzList, isIpuz, withoutCallback } from '../text/ipuz.js';
import { type Fields, fieldNamed, isObject, jsonRecords } from '../text/json-records.js';
import {
  describesWords,
  LIST_FIELDS,
  namesClueColumn,
  namesThemeColumn,
  namesWordColumn,
  settingNamed,
} from './names.js';
import { themesInTable, withSettings } from './table.js';
import { columnChoice, columnIndex, EMPTY_THEME, joined, type ListOptions, type Theme, withText } from './theme.js';

/** With the line on which the record starts, which is as near as a message can point. */
interface JsonOptions extends ListOptions {
  readonly line: number;
}

/** Beside lists, such a field is about the file. */
const ABOUT_THE_FILE =
  /^(?:\$schema|version|title|name|description|author|language|lang|date|licen[cs]e|source|count)$/i;
/** Such a field holds the content, and does not name it. */
const CONTAINER = /^(?:data|items|results?|lists?|themes|puzzles|categories|topics)$/i;
/** What a puzzle has besides its words, which is no news to anyone who gives one as a list. */
const OF_A_PUZZLE = /^(?:version|id|grid|wrap|seed|file|rating|at|label|secret|language|book)$/;
const MOST_FIELDS = 30;
const CHOICES_NAMED = 6;

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).normalize().trim() : '';
}

function isNested(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

/** Which field of a list's objects holds the word. */
function wordField(names: readonly string[], options: JsonOptions): string {
  const { column, line } = options;
  const named = (matches: (name: string) => boolean): string[] => names.filter(matches);
  const guesses = [
    named((name) => name.toLowerCase() === column?.toLowerCase()),
    named((name) => name === 'word'),
    named(namesWordColumn),
    named((name) => /^(?:name|text|value)$/i.test(name)),
    named(
      (name) =>
        !describesWords(name) &&
        !settingNamed(name) &&
        !OF_A_PUZZLE.test(name) &&
        !/^(?:theme|category|topic)$/i.test(name),
    ),
  ];
  // A number or `all` is meant for the tables of the same run.
  const isAsked =
    column !== undefined && columnIndex(options) === undefined && !columnChoice(options) && !names.includes('word');
  const [chosen] = guesses.slice(0, isAsked ? 1 : undefined).find((guess) => guess.length === 1) ?? [];
  if (chosen !== undefined) return chosen;
  const choices = firstFew(names.map(quoted), CHOICES_NAMED);
  throw new InputError(
    say`no one field is named ${quoted(column ?? 'word')}; give ${option('column')} one of ${choices}`,
    line,
  );
}

/** Strings and objects, which are a table's rows by another name. */
function fromEntries(entries: readonly unknown[], options: JsonOptions): Theme[] {
  const { line } = options;
  checkWordCount(entries.length, line);
  const fields = new Set<string>();
  for (const entry of entries) if (isObject(entry)) for (const name of Object.keys(entry)) fields.add(name);
  const key = fields.size > 0 ? wordField([...fields], options) : 'word';
  const others = [...fields].filter((name) => name !== key && !OF_A_PUZZLE.test(name)).slice(0, MOST_FIELDS);
  const body = entries.map((entry, index) => {
    const own = isObject(entry) ? entry : { [key]: entry };
    const word = key === 'word' && typeof own.label === 'string' ? own.label : own[key];
    if (typeof word !== 'string')
      throw new InputError(`word ${index + 1} must be a string, or an object with a ${quoted(key)}`, line);
    return { line, cells: [textOf(checkedWord(word, line)), ...others.map((name) => textOf(own[name]))] };
  });
  // A field such as "category" that the first word lacks names no themes.
  const names = others.map((name, index) => (namesThemeColumn(name) && !body[0].cells[index + 1] ? '' : name));
  const isSecret = (_: unknown, index: number): boolean => isObject(entries[index]) && entries[index].secret === true;
  const secret = body.filter(isSecret).map(({ cells }) => cells[0]);
  const table = {
    header: { line, cells: ['word', ...names] },
    body: body.filter((row, index) => !isSecret(row, index)),
  };
  return themesInTable(table, { column: '1', warn: options.warn }).map((theme) =>
    secret.length > 0 ? { ...theme, own: { ...theme.own, secret } } : theme,
  );
}

/** `{"cat": "Purrs"}`, or `{"1": "cat"}`. */
function fromPairs(pairs: Fields, options: JsonOptions): Theme[] {
  const entries = Object.entries(pairs);
  if (entries.every(([key]) => /^\d+$/.test(key))) return fromEntries(Object.values(pairs), options);
  const [word, value] = entries[0];
  if (!entries.some(([, clue]) => textOf(clue).includes(' ')) && typeof value === 'string')
    options.warn?.(`${quoted(word)} was read as a word, and ${quoted(value)} as its clue`, options.line);
  const rows = entries.map(([word, clue]) => ({ word, clue: typeof clue === 'string' ? clue : '' }));
  return fromEntries(rows, { ...options, column: undefined });
}

/** The field of a theme that holds its list, or else its passage. */
function listField(fields: Fields, { column }: JsonOptions): string | undefined {
  const names = Object.keys(fields);
  const lists = names.filter((name) => Array.isArray(fields[name]));
  const isTitled = names.some((name) => isTitle(name) && !isNested(fields[name]));
  const isPassage = (name: string): boolean =>
    settingNamed(name) === 'text' && markedWords(textOf(fields[name])).length > 0;
  return (
    lists.find((name) => name.toLowerCase() === column?.toLowerCase()) ??
    fieldNamed(fields, LIST_FIELDS) ??
    (isTitled && lists.length === 1 && !names.includes('word') ? lists[0] : undefined) ??
    (names.includes('word') ? undefined : names.find(isPassage))
  );
}

function isTitle(name: string): boolean {
  return namesThemeColumn(name) || /^(?:name|label)$/i.test(name);
}

function cluesOf(words: readonly string[], clues: readonly unknown[]): Map<string, string> {
  return new Map(words.map((word, index) => [word, textOf(clues[index])] as const).filter(([, clue]) => clue));
}

function fromTheme(fields: Fields, key: string, options: JsonOptions): Theme[] {
  const list = fields[key];
  if (!isNested(list) && typeof list !== 'string')
    throw new InputError(`${quoted(key)} must be an array, such as ["CAT", "DOG"]`, options.line);
  const inner = options.column?.toLowerCase() === key.toLowerCase() ? { ...options, column: undefined } : options;
  const themes =
    typeof list === 'string' && settingNamed(key) === 'text'
      ? [withText(EMPTY_THEME, list, options.line)]
      : themesIn(typeof list === 'string' ? list.split(/[,;\n]/) : list, inner);
  const names = Object.keys(fields).filter((name) => name !== key && (isTitle(name) || !OF_A_PUZZLE.test(name)));
  const title = names.find((name) => /^title$/i.test(name)) ?? names.find(isTitle);
  const given = names.flatMap((name) => {
    const setting = settingNamed(name);
    return setting && textOf(fields[name]) ? { name, setting } : [];
  });
  const texts = Object.fromEntries(given.map(({ name, setting }) => [setting, textOf(fields[name])]));
  return themes.map((theme) => {
    const clueField = names.find(
      (name) => namesClueColumn(name) && Array.isArray(fields[name]) && fields[name].length === theme.words.length,
    );
    const used = [title, clueField, ...given.map(({ name }) => name)];
    return {
      ...withSettings(theme, texts, options.line, options.warn),
      name: theme.name ?? ((title && textOf(fields[title])) || undefined),
      clues: clueField ? cluesOf(theme.words, fields[clueField] as unknown[]) : theme.clues,
      unusedColumns: [...theme.unusedColumns, ...names.filter((name) => !used.includes(name))],
    };
  });
}

/** `{"Pets": LIST, "Fruit": LIST}`. Every field must be accounted for, or any JSON at all would pass for themes. */
function fromNamedLists(fields: Fields, options: JsonOptions): Theme[] {
  const lists = Object.keys(fields).filter((name) => isNested(fields[name]));
  const isTheme = (value: unknown): boolean => isObject(value) && listField(value, options) !== undefined;
  // Beside themes that say what they are, the other fields are about the whole book.
  const holders = lists.filter((name) => Array.isArray(fields[name]) && fields[name].some(isTheme));
  if (holders.length === 1) return themesIn(fields[holders[0]], options);
  const stray = Object.keys(fields).find((name) => !isNested(fields[name]) && !ABOUT_THE_FILE.test(name));
  if (stray !== undefined)
    throw new InputError(
      `${quoted(stray)} is no list of words; write {"words": ["CAT", "DOG"]}, or a list under each theme's name`,
      options.line,
    );
  return lists.flatMap((name) => {
    const value = fields[name];
    // `{"cat": {"clue": "Purrs"}}` is a word, not a theme.
    if (isObject(value) && listField(value, options) === undefined && Object.keys(value).some(namesClueColumn))
      throw new InputError(`${quoted(name)} has no "words"; write [{"word": "CAT", "clue": "Purrs"}]`, options.line);
    const isName = lists.length > 1 || !(CONTAINER.test(name) || namesWordColumn(name));
    const themes = themesIn(value, options);
    return themes.map((theme) => ({
      ...theme,
      name: theme.name ?? (isName ? name : undefined),
      chapter: theme.chapter ?? (lists.length > 1 && themes.length > 1 ? name : undefined),
    }));
  });
}

function themesIn(value: unknown, options: JsonOptions): Theme[] {
  if (Array.isArray(value)) {
    const isList = (entry: unknown): boolean =>
      Array.isArray(entry) || (isObject(entry) && listField(entry, options) !== undefined);
    if (!value.some(isList)) return fromEntries(value, options);
    // A list of pairs is a table without a header, and would otherwise be many tiny themes.
    if (value.length > 2 && value.every((entry) => Array.isArray(entry) && entry.length <= 2))
      throw new InputError('this is an array of short arrays; write [{"word": "CAT", "clue": "Purrs"}]', options.line);
    return value.flatMap((entry) => themesIn(entry, options));
  }
  if (!isObject(value)) throw new InputError('a list must be an array, such as ["CAT", "DOG"]', options.line);
  if (isIpuz(value)) return fromTheme(ipuzList(value, options.line), 'words', options);
  const key = listField(value, options);
  if (key !== undefined) return fromTheme(value, key, options);
  // One line of JSON Lines.
  if (
    Object.keys(value).some((name) => name === 'word' || name === options.column) &&
    !Object.values(value).some(isNested)
  )
    return fromEntries([value], options);
  return Object.values(value).some(isNested) ? fromNamedLists(value, options) : fromPairs(value, options);
}

/** In JSON Lines, the lines that have the same title, or none, are one theme. */
export function themesInJson(text: string, options: ListOptions): Theme[] {
  const groups: Theme[][] = [];
  const byName = new Map<string | undefined, Theme[]>();
  let count = 0;
  for (const { value, line } of jsonRecords(withoutCallback([text]))) {
    const themes = themesIn(value, { ...options, line });
    for (const theme of themes) {
      count += theme.words.length;
      checkWordCount(count, line);
      const group = (themes.length === 1 && !theme.isPassage && byName.get(theme.name)) || [];
      if (group.push(theme) === 1) groups.push(group);
      byName.set(theme.name, group);
    }
  }
  return groups.map(joined);
}
