// All that a user has given the maker. It is plain data, which the browser stores and the page hands to its engine.
//
// A list is kept as it was given, with the user's corrections beside it. Reading it in another way then loses nothing.

export type Kind = 'worksheet' | 'picture' | 'page' | 'book';

/** As a settings file would have it. */
export type Setting = string | boolean | readonly string[];

export interface Upload {
  /** It changes whenever the content does. */
  readonly id: string;
  /** With the folders that it was dropped in, parted by `/`. */
  readonly name: string;
  readonly content: Blob | string;
}

/** How a list is to be read, where the user has said. */
export interface Way {
  readonly column?: string;
  readonly encoding?: string;
  /** The line that is the list's title and no word, from 1. */
  readonly titleLine?: number;
}

export interface Source extends Upload, Way {
  /** By `correctionKey`. An empty text removes what was read. */
  readonly corrections: Readonly<Record<string, string>>;
}

export interface Project {
  readonly version: 1;
  readonly kind: Kind;
  /** The first is what was typed or pasted. */
  readonly sources: readonly Source[];
  /** A typed list that was replaced by another. Its corrections come back if it does, as after an undo. */
  readonly shelved?: Source;
  /** Pictures, fonts and the other files that settings and themes name. */
  readonly attachments: readonly Upload[];
  /** By `settingKey`. */
  readonly settings: Readonly<Record<string, Setting>>;
  readonly seed: string;
  /** It has its own seed, so that another grid for a worksheet leaves a book's alone. */
  readonly lock?: { readonly text: string; readonly kind: Kind; readonly seed: string };
}

export const TYPED_NAME = 'words.txt';

export const THEME_FIELDS = ['title', 'chapter', 'text', 'picture'] as const;

export type ThemeField = (typeof THEME_FIELDS)[number];

export interface Entry {
  readonly word: string;
  readonly clue: string;
}

/** A theme as it was read. */
export interface Card extends Readonly<Record<ThemeField, string>> {
  /** It stays the same while other themes come and go. */
  readonly key: string;
  /** Without the words that are marked in the text, and the secret ones. */
  readonly entries: readonly Entry[];
  readonly marked: readonly string[];
  readonly secret: readonly string[];
  readonly own: Readonly<Record<'difficulty' | 'shape' | 'message', string | undefined>>;
  /** It came with its grid, and cannot be corrected. */
  readonly isFinished: boolean;
}

/** A row of a card: a word that was read, or one that the user added. */
export interface Row extends Entry {
  readonly key: string;
}

/** Whether it is made as by `book`. The others are made as by `generate`. */
export function isPrinted(kind: Kind): boolean {
  return kind === 'worksheet' || kind === 'book';
}

/** The lock, if it is for the kind of thing that is being made now. */
export function activeLock({ kind, lock }: Project): Project['lock'] {
  return lock?.kind === kind ? lock : undefined;
}

export function activeSeed(project: Project): string {
  return activeLock(project)?.seed ?? project.seed;
}

/**
 * Sheets for a class and puzzles for a book are counted apart. Pictures and pages have a difficulty of their own, since it
 * cannot be a range. The other settings are shared.
 */
export function settingKey(kind: Kind, name: string): string {
  if (name === 'difficulty' && !isPrinted(kind)) return `single ${name}`;
  return name === 'count' ? `${kind} ${name}` : name;
}

export function correctionKey(card: Card, field: ThemeField | keyof Entry, row: string = ''): string {
  return JSON.stringify([card.key, field, row]);
}

export function correctedField({ corrections }: Source, card: Card, field: ThemeField): string {
  return corrections[correctionKey(card, field)] ?? card[field];
}

function readRowKey(word: string): string {
  return `read ${word}`;
}

/** A clue that the user gave to a word stays with it when the word is retyped in its list. */
export function withWordRetyped(corrections: Source['corrections'], old: string, word: string): Source['corrections'] {
  const moved = Object.entries(corrections).map(([key, text]) => {
    const [card, field, row] = JSON.parse(key);
    return [field === 'clue' && row === readRowKey(old) ? JSON.stringify([card, field, readRowKey(word)]) : key, text];
  });
  return Object.fromEntries(moved);
}

/** The same for as long as the source reads the same. */
export function readingKey({ id, column, encoding, titleLine }: Source): string {
  return [id, column, encoding, titleLine].join(' ');
}

/** Added rows are numbered from 0. */
export function addedRow(number: number): Row {
  return { key: `added ${number}`, word: '', clue: '' };
}

export function correctedRows({ corrections }: Source, card: Card): Row[] {
  const rows = card.entries.map((entry): Row => ({ ...entry, key: readRowKey(entry.word) }));
  const isTyped = ({ key }: Row): boolean =>
    correctionKey(card, 'word', key) in corrections || correctionKey(card, 'clue', key) in corrections;
  for (let number = 0; isTyped(addedRow(number)); number++) rows.push(addedRow(number));
  return rows.map(({ key, word, clue }) => ({
    key,
    word: corrections[correctionKey(card, 'word', key)] ?? word,
    clue: corrections[correctionKey(card, 'clue', key)] ?? clue,
  }));
}

export function isBlank({ content }: Upload): boolean {
  return typeof content === 'string' && content.trim() === '';
}
