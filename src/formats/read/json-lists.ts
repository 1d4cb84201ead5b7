// Lists and themes in JSON.
//
//   a list      ["cat"]   [{"word": "cat", "clue": "Purrs"}]   {"cat": "Purrs"}
//   a theme     {"title": "Pets", "words": LIST, "shape": "heart"}
//   several     [THEME, THEME]   {"Pets": LIST, "Fruit": LIST}   {"themes": SEVERAL}
import { InputError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { firstFew, quoted } from '../../puzzle/phrasing.js';
import { checkedWord } from '../../puzzle/text-limits.js';
import { checkWordCount } from '../../puzzle/words.js';
import { type Fields, isObject, jsonRecords } from '../../text/json-records.js';
import { fieldNamed, fromIpuz, isIpuz, LIST_FIELDS, withoutCallback } from './json-dialects.js';
import type { ListOptions } from './options.js';
import { namesThemeColumn, namesWordColumn } from './text/labels.js';
import { noWords } from './text/table.js';
import { describesWords, namesClueColumn, settingNamed, type ThemeList, themeOf } from './theme.js';
import { byThemeColumn } from './theme-column.js';

interface Reading extends ListOptions {
  readonly line: number;
}

/** Beside lists, such a field is about the file. */
const ABOUT_THE_FILE =
  /^(?:\$schema|version|title|name|description|author|language|lang|date|licen[cs]e|source|count)$/i;
/** Such a field holds the content, and does not name it. */
const CONTAINER = /^(?:data|items|results?|lists?|themes|puzzles|categories|topics)$/i;
/** What a puzzle has besides its words, which is no news to anyone who gives one as a list. */
const OF_A_PUZZLE = /^(?:version|id|grid|wrap|seed|file|rating|at|label|secret)$/;
const MOST_FIELDS = 30;
const CHOICES_NAMED = 6;

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).normalize().trim() : '';
}

function isNested(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

/** Which field of a list's objects holds the word. */
function wordField(names: readonly string[], { column, line }: Reading): string {
  const named = (matches: (name: string) => boolean): string[] => names.filter(matches);
  const guesses = [
    named((name) => name.toLowerCase() === column?.toLowerCase()),
    named((name) => name === 'word'),
    named(namesWordColumn),
    named((name) => /^(?:name|text|value)$/i.test(name)),
    named((name) => !describesWords(name) && !namesThemeColumn(name) && !OF_A_PUZZLE.test(name)),
  ];
  // A number or `all` is meant for the tables of the same run.
  const isAsked = column !== undefined && !/^(?:\d+|all)$/i.test(column) && !names.includes('word');
  const [chosen] = guesses.slice(0, isAsked ? 1 : undefined).find((guess) => guess.length === 1) ?? [];
  if (chosen !== undefined) return chosen;
  const choices = firstFew(names.map(quoted), CHOICES_NAMED);
  throw new InputError(
    say`no one field is named ${quoted(column ?? 'word')}; give ${option('column')} one of ${choices}`,
    line,
  );
}

/** Strings and objects, which are a table's rows by another name. */
function fromEntries(entries: readonly unknown[], reading: Reading): ThemeList[] {
  const { line } = reading;
  checkWordCount(entries.length, line);
  const fields = new Set<string>();
  for (const entry of entries) if (isObject(entry)) for (const name of Object.keys(entry)) fields.add(name);
  const key = fields.size > 0 ? wordField([...fields], reading) : 'word';
  const others = [...fields].filter((name) => name !== key && !OF_A_PUZZLE.test(name)).slice(0, MOST_FIELDS);
  const body = entries.map((entry, index) => {
    const own = isObject(entry) ? entry : { [key]: entry };
    const word = key === 'word' && typeof own.label === 'string' ? own.label : own[key];
    if (typeof word !== 'string')
      throw new InputError(`word ${index + 1} must be a string, or an object with a ${quoted(key)}`, line);
    return { line, cells: [textOf(checkedWord(word, line)), ...others.map((name) => textOf(own[name]))] };
  });
  const table = { header: { line, cells: ['word', ...others] }, body };
  const hasThemes = others.some((name, index) => namesThemeColumn(name) && body[0].cells[index + 1]);
  return hasThemes ? byThemeColumn(table, { column: '1' }) : [themeOf(table, (index) => index === 0)];
}

/** `{"cat": "Purrs"}`, or `{"1": "cat"}`. */
function fromPairs(pairs: Fields, reading: Reading): ThemeList[] {
  const entries = Object.entries(pairs);
  if (entries.every(([key]) => /^\d+$/.test(key))) return fromEntries(Object.values(pairs), reading);
  const [word, value] = entries[0];
  if (!entries.some(([, clue]) => textOf(clue).includes(' ')) && typeof value === 'string')
    reading.warn?.(`${quoted(word)} was read as a word, and ${quoted(value)} as its clue`, reading.line);
  const rows = entries.map(([word, clue]) => ({ word, clue: typeof clue === 'string' ? clue : '' }));
  return fromEntries(rows, { line: reading.line });
}

/** The field of a theme that holds its list. */
function listField(fields: Fields, { column }: Reading): string | undefined {
  const names = Object.keys(fields);
  const lists = names.filter((name) => Array.isArray(fields[name]));
  const isTitled = names.some((name) => isTitle(name) && !isNested(fields[name]));
  return (
    lists.find((name) => name.toLowerCase() === column?.toLowerCase()) ??
    fieldNamed(fields, LIST_FIELDS) ??
    (isTitled && lists.length === 1 && !names.includes('word') ? lists[0] : undefined)
  );
}

function isTitle(name: string): boolean {
  return namesThemeColumn(name) || /^name$/i.test(name);
}

function fromTheme(fields: Fields, key: string, reading: Reading): ThemeList[] {
  const list = fields[key];
  if (!isNested(list) && typeof list !== 'string')
    throw new InputError(`${quoted(key)} must be an array, such as ["CAT", "DOG"]`, reading.line);
  const inner = reading.column?.toLowerCase() === key.toLowerCase() ? { ...reading, column: undefined } : reading;
  const themes = themesIn(typeof list === 'string' ? list.split(/[,;\n]/) : list, inner);
  const names = Object.keys(fields).filter((name) => name !== key && !OF_A_PUZZLE.test(name));
  const title = names.find((name) => /^title$/i.test(name)) ?? names.find(isTitle);
  const given = names.flatMap((name) => {
    const setting = settingNamed(name);
    return setting && textOf(fields[name]) ? { name, setting } : [];
  });
  const settings = Object.fromEntries(given.map(({ name, setting }) => [setting, textOf(fields[name])]));
  return themes.map((theme) => {
    const clueField = names.find(
      (name) => namesClueColumn(name) && Array.isArray(fields[name]) && fields[name].length === theme.words.length,
    );
    const used = [title, clueField, ...given.map(({ name }) => name)];
    return {
      ...theme,
      name: theme.name ?? ((title && textOf(fields[title])) || undefined),
      clues: clueField ? (fields[clueField] as unknown[]).map(textOf) : theme.clues,
      settings: { ...settings, ...theme.settings },
      unusedColumns: [...(theme.unusedColumns ?? []), ...names.filter((name) => !used.includes(name))],
    };
  });
}

/** `{"Pets": LIST, "Fruit": LIST}`. Every field must be accounted for, or any JSON at all would pass for themes. */
function fromNamedLists(fields: Fields, reading: Reading): ThemeList[] {
  const lists = Object.keys(fields).filter((name) => isNested(fields[name]));
  const stray = Object.keys(fields).find((name) => !isNested(fields[name]) && !ABOUT_THE_FILE.test(name));
  if (stray !== undefined)
    throw new InputError(
      `${quoted(stray)} is no list of words; write {"words": ["CAT", "DOG"]}, or a list under each theme's name`,
      reading.line,
    );
  return lists.flatMap((name) => {
    const value = fields[name];
    // `{"cat": {"clue": "Purrs"}}` is a word, not a theme.
    if (isObject(value) && listField(value, reading) === undefined && Object.keys(value).some(namesClueColumn))
      throw new InputError(`${quoted(name)} has no "words"; write [{"word": "CAT", "clue": "Purrs"}]`, reading.line);
    const isName = lists.length > 1 || !(CONTAINER.test(name) || namesWordColumn(name));
    const themes = themesIn(value, reading);
    return themes.map((theme) => ({ ...theme, name: theme.name ?? (isName ? name : undefined) }));
  });
}

function themesIn(value: unknown, reading: Reading): ThemeList[] {
  if (Array.isArray(value)) {
    const isList = (entry: unknown): boolean =>
      Array.isArray(entry) || (isObject(entry) && listField(entry, reading) !== undefined);
    if (!value.some(isList)) return fromEntries(value, reading);
    // A list of pairs is a table without a header, and would otherwise be many tiny themes.
    if (value.length > 2 && value.every((entry) => Array.isArray(entry) && entry.length <= 2))
      throw new InputError('this is an array of short arrays; write [{"word": "CAT", "clue": "Purrs"}]', reading.line);
    return value.flatMap((entry) => themesIn(entry, reading));
  }
  if (!isObject(value)) throw new InputError('a list must be an array, such as ["CAT", "DOG"]', reading.line);
  const key = listField(value, reading);
  if (key !== undefined) return fromTheme(value, key, reading);
  if (isIpuz(value)) return themesIn(fromIpuz(value, reading.line), reading);
  // One line of JSON Lines.
  if (
    Object.keys(value).some((name) => name === 'word' || name === reading.column) &&
    !Object.values(value).some(isNested)
  )
    return fromEntries([value], reading);
  return Object.values(value).some(isNested) ? fromNamedLists(value, reading) : fromPairs(value, reading);
}

function joined(parts: readonly ThemeList[]): ThemeList {
  if (parts.length === 1) return parts[0];
  const hasClues = parts.some(({ clues }) => clues);
  return {
    name: parts[0].name,
    words: parts.flatMap(({ words }) => words),
    lines: parts.flatMap(({ lines }) => lines),
    clues: hasClues ? parts.flatMap(({ words, clues }) => clues ?? words.map(() => '')) : undefined,
    settings: parts.reduce((all, { settings }) => Object.assign(all, settings), {}),
    unusedColumns: [...new Set(parts.flatMap(({ unusedColumns = [] }) => unusedColumns))],
  };
}

/** At least one theme, and none empty. In JSON Lines, the lines that have the same title, or none, are one theme. */
export function jsonThemes(text: string, options: ListOptions): ThemeList[] {
  const groups: ThemeList[][] = [];
  const byName = new Map<string | undefined, ThemeList[]>();
  let count = 0;
  for (const { value, line } of jsonRecords(withoutCallback([text]))) {
    const themes = themesIn(value, { ...options, line });
    for (const theme of themes) {
      count += theme.words.length;
      checkWordCount(count, line);
      if (theme.words.length === 0) {
        if (theme.name) options.warn?.(`the theme ${quoted(theme.name)} has no words, so it was left out`, line);
        continue;
      }
      const group = (themes.length === 1 && byName.get(theme.name)) || [];
      if (group.push(theme) === 1) groups.push(group);
      byName.set(theme.name, group);
    }
  }
  if (groups.length === 0) throw noWords();
  return groups.map(joined);
}
