// Reads a project's lists into cards for the page to show, and writes the corrected cards out as lists again.

import { readBookThemes } from '../../book/finished.js';
import { offensiveWords } from '../../formats/read/offensive-lists.js';
import { withFolderChapters } from '../../inputs/book.js';
import type { Theme } from '../../lists/theme.js';
import { withTitles } from '../../lists/titles.js';
import { unusedColumnsWarning } from '../../lists/usable.js';
import { InputError, type Problem, problemOf } from '../../puzzle/errors.js';
import { type Message, messageText, type OptionName } from '../../puzzle/message.js';
import { markedWords } from '../../puzzle/passage.js';
import { plural } from '../../puzzle/phrasing.js';
import { decode } from '../../text/decode.js';
import type { Source as FileSource } from '../../text/source.js';
import { withSource } from '../../text/workbook.js';
import {
  type Card,
  correctedField,
  correctedRows,
  isBlank,
  readingKey,
  type Source,
  THEME_FIELDS,
  type ThemeField,
  type Way,
} from '../project.js';
import { bytesOf } from './files.js';

interface Read {
  readonly themes: readonly Theme[];
  readonly warnings: readonly { readonly sentence: Message; readonly line?: number }[];
  readonly problem?: Problem;
}

/** What became of one source. */
export interface Reading extends Omit<Read, 'themes'> {
  readonly cards: readonly Card[];
}

/** A way to read a list, with what it would give. */
export interface Offer {
  readonly way: Way;
  readonly label: string;
  readonly sample: string;
}

const COLUMN_WAYS: Readonly<Record<string, string>> = {
  all: 'Every item is a word',
  themes: 'Each column is a theme',
  none: 'Each line is one word or phrase',
};
const COLUMNS_OFFERED = 6;
const ENCODINGS: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  macintosh: 'Old Mac',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  'utf-16le': 'Unicode',
};
const WORDS_SHOWN = 5;

async function readInWay(source: Source, { column, encoding, titleLine }: Way): Promise<Read> {
  const warnings: Read['warnings'][number][] = [];
  const warn = (sentence: Message, line?: number): void => void warnings.push({ sentence, line });
  if (isBlank(source)) return { themes: [], warnings };
  try {
    const settings = { offensive: offensiveWords() };
    const bytes = await bytesOf(source);
    const lines = titleLine ? decode(bytes, { encoding }).split('\n') : [];
    const [title] = lines.splice((titleLine ?? 1) - 1, 1, '');
    const readFrom = (each: FileSource): Theme[] | Promise<Theme[]> =>
      readBookThemes(each, source.name, { column, encoding, warn }, settings);
    const found = await (titleLine ? readFrom(lines.join('\n')) : withSource(bytes, readFrom, warn));
    const themes = found.map((theme) => ({ ...theme, name: theme.name ?? title?.trim() }));
    const unused = unusedColumnsWarning(themes);
    if (unused) warn(unused);
    return { themes, warnings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { themes: [], warnings: [], problem: problemOf(error) };
  }
}

/** Beside its box, the page says that a colon starts a clue, so there that is not in doubt. */
async function read(source: Source, way: Way): Promise<Read> {
  const first = await readInWay(source, way);
  const { content } = source;
  const hasClue = typeof content === 'string' && /^[^\t,]+: /m.test(content) && way.column === undefined;
  const second = first.problem && hasClue ? await readInWay(source, { ...way, column: '1' }) : first;
  return second.themes.some(({ clues }) => clues.size > 0) ? second : first;
}

function cardOf(theme: Theme, key: string): Card {
  const { title, chapter = '', text = '', pictureFile: picture = '', words, clues, own, shapeFile, finished } = theme;
  const marked = finished ? [] : markedWords(text);
  const listed = new Set(words.slice(0, words.length - marked.length));
  const shape = shapeFile ?? ('shape' in own ? String(own.shape ?? 'square') : undefined);
  return {
    ...{ key, title, chapter, text, picture },
    entries: Array.from(listed, (word) => ({ word, clue: clues.get(word) ?? '' })),
    marked: [...new Set(marked)],
    secret: own.secret ?? [],
    own: { difficulty: own.difficulty, shape, message: own.message },
    isFinished: finished !== undefined,
  };
}

/** Only what the last call asked for is kept. */
let known: Map<string, Read> = new Map();

/** By source. Titles and chapters come from the names of files and folders, as they do for the command. */
export async function readSources(sources: readonly Source[]): Promise<Reading[]> {
  const reads: Read[] = [];
  for (const source of sources) reads.push(known.get(readingKey(source)) ?? (await read(source, source)));
  known = new Map(sources.map((source, index) => [readingKey(source), reads[index]]));
  const [typed, ...dropped] = reads.map(({ themes }) => themes);
  const folders = new Map(sources.slice(1).map(({ name }) => [name, `/${name}`.replace(/\/[^/]*$/, '')]));
  const named = [
    ...typed.map((theme) => ({ ...theme, title: theme.name ?? '' })),
    ...withFolderChapters(withTitles(dropped.flat(), {}), folders, {}),
  ];
  return reads.map(({ themes, ...rest }) => {
    const uses = new Map<string | undefined, number>();
    const cards = named.splice(0, themes.length).map((theme) => {
      uses.set(theme.name, (uses.get(theme.name) ?? 0) + 1);
      return cardOf(theme, `${theme.name ?? ''} ${uses.get(theme.name)}`);
    });
    return { ...rest, cards };
  });
}

function sampleOf(themes: readonly Theme[]): string {
  const [{ name, words, clues }] = themes;
  const some = words.slice(0, WORDS_SHOWN).map((word) => (clues.has(word) ? `${word} (${clues.get(word)})` : word));
  const total = plural(themes.flatMap((theme) => theme.words).length, 'word');
  const count = themes.length > 1 ? `${plural(themes.length, 'theme')}, ${total}` : total;
  return `${count}. ${name ? `${name}: ` : ''}${some.join(' · ')}${words.length > WORDS_SHOWN ? ' …' : ''}`;
}

/** Each way that gives words, and gives others than the ways before it. Those with clues come first, as the likeliest. */
export async function offersFor(source: Source): Promise<Offer[]> {
  const { column, encoding } = source;
  const { problem } = await read(source, { encoding });
  const parts = typeof problem?.sentence === 'object' ? problem.sentence : [problem?.sentence ?? ''];
  const pointers = parts.filter((part): part is OptionName => typeof part !== 'string');
  const headers = parts.flatMap((part) => (typeof part === 'string' ? (part.match(/(?<=")[^",]+(?=")/g) ?? []) : []));
  const numbers = Array.from({ length: COLUMNS_OFFERED }, (_, index) => String(index + 1));
  const columns = new Set([
    ...pointers.flatMap(({ option, value }) => (option === 'column' && value ? String(value) : [])),
    ...(pointers.length > 0 ? headers : []),
    ...numbers,
    ...Object.keys(COLUMN_WAYS),
  ]);
  const labelOf = (name: string): string =>
    COLUMN_WAYS[name] ?? (numbers.includes(name) ? `The words are in column ${name}` : `The words are under “${name}”`);
  const isOfEncoding = encoding !== undefined || pointers.some(({ option }) => option === 'encoding');
  const mayBeTitle = problem?.line !== undefined && /may be a (?:title|head)/.test(messageText(problem.sentence));
  const candidates: { way: Way; label: string }[] = [
    ...(mayBeTitle ? [{ way: { encoding, titleLine: problem.line }, label: 'It is the title' }] : []),
    { way: { encoding }, label: 'As it was first read' },
    ...Array.from(columns, (name) => ({ way: { column: name, encoding }, label: labelOf(name) })),
    ...Object.entries(isOfEncoding ? ENCODINGS : {}).map(([name, label]) => ({
      way: { column, encoding: name },
      label,
    })),
  ];
  const offers = new Map<string, Offer & { hasClues: boolean }>();
  for (const { way, label } of candidates) {
    const { themes } = await read(source, way);
    const words = JSON.stringify(themes.map((theme) => theme.words));
    if (themes.length === 0 || offers.has(words)) continue;
    const hasClues = themes[0].clues.size > 0;
    const own = hasClues && way.column === '1' ? 'Words, and then their clues' : label;
    offers.set(words, { way, label: own, sample: sampleOf(themes), hasClues });
  }
  return [...offers.values()].sort((a, b) => Number(b.hasClues) - Number(a.hasClues));
}

/** A theme as a JSON list holds it. */
export type ThemeJson = Partial<Record<ThemeField | 'shape', string>>;

/** A card with its corrections. Undefined if it has no word left. */
export function themeJson(source: Source, card: Card): ThemeJson | undefined {
  const fields = THEME_FIELDS.map((field) => [field, correctedField(source, card, field).trim() || undefined]);
  const words = correctedRows(source, card)
    .filter(({ word }) => word.trim() !== '')
    .map(({ word, clue }) => (clue.trim() === '' ? word : { word, clue }));
  if (words.length === 0 && markedWords(correctedField(source, card, 'text')).length === 0) return undefined;
  const secret = card.secret.map((word) => ({ word, secret: true }));
  return { ...Object.fromEntries(fields), ...card.own, words: [...words, ...secret] };
}
