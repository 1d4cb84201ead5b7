// The maker's settings, from the commands' tables of options. Only the few common ones are described here.

import { WORDINGS } from '../../draw/wording/phrase.js';
import { LISTED_LANGUAGES } from '../../formats/read/offensive-lists.js';
import { DIFFICULTIES } from '../../generate/settings.js';
import { SHAPE_NAMES } from '../../generate/shapes.js';
import { BOOK_OPTIONS } from '../../options/book.js';
import { GENERATE_OPTIONS } from '../../options/generate.js';
import { flagName, type Option, type Options } from '../../options/option.js';
import type { Message } from '../../puzzle/message.js';
import { isPrinted, type Kind } from '../project.js';

export interface Control {
  /** The option's. Two controls may set one option. */
  readonly name: string;
  readonly label: string;
  readonly help?: Message;
  /** Absent for the common ones. */
  readonly heading?: string;
  readonly form: 'text' | 'lines' | 'switch' | 'choice' | 'choices';
  /** Each value with its label. The empty one is the default. */
  readonly choices?: readonly (readonly [value: string, label: string])[];
  readonly mayBeFile?: boolean;
  /** Nothing but a file will do, so nothing can be typed. */
  readonly isFileOnly?: boolean;
  readonly isOnByDefault?: boolean;
}

type Changes = Readonly<Record<string, Partial<Control>>>;

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

function menu(
  usual: string,
  values: readonly (string | number)[] | Readonly<Record<string, string>>,
): Partial<Control> {
  const others = Array.isArray(values)
    ? values.map((value) => [String(value), capitalised(String(value).replaceAll('-', ' '))] as const)
    : Object.entries(values as Record<string, string>);
  return { form: 'choice', choices: [['', usual], ...others] };
}

/** The page decides these, or has no use for them. A list's column and encoding are asked for with the list. */
const UNOFFERED: readonly string[] =
  'out config worksheet cover lock fresh seed format width left column encoding jobs quiet'.split(' ');
const NOT_FOR: Readonly<Record<Kind, string>> = {
  worksheet: 'paper spine blurb coverArt coverImage coverScheme volumes isbn keys',
  picture: '',
  page: 'bare font',
  book: '',
};
const COMMON: Readonly<Record<Kind, string>> = {
  worksheet: 'title difficulty count list shape trim',
  picture: 'title difficulty shape list case',
  page: 'title difficulty shape list wording',
  book: 'title author count difficulty trim layout list largePrint',
};

const LEVELS = Object.fromEntries(DIFFICULTIES.map((level) => [level, capitalised(level)]));
const RISING = { 'easy-medium': 'Easy to medium', 'easy-hard': 'Easy to hard', 'easy-expert': 'Easy to expert' };
const TRIMS = {
  a4: 'A4',
  a5: 'A5',
  '8x10': '8 × 10 in',
  '7x10': '7 × 10 in',
  '6x9': '6 × 9 in',
  '5.5x8.5': '5.5 × 8.5 in',
  '5x8': '5 × 8 in',
};

const ARROWS = {
  E: 'Right',
  S: 'Down',
  W: 'Left',
  N: 'Up',
  SE: 'Down and right',
  NE: 'Up and right',
  SW: 'Down and left',
  NW: 'Up and left',
};
/** Those that have a list of offensive words, and a few more. Any other can be typed. */
const WORD_LANGUAGES: readonly string[] = [...LISTED_LANGUAGES, 'el', 'he', 'vi'];

/** Each by its English name, in alphabetical order. */
function languages(tags: readonly string[]): Record<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const named = tags.map((tag) => [tag, names.of(tag) ?? tag]);
  // A browser may know no name for a rare one. That can still be typed.
  return Object.fromEntries(
    named.filter(([tag, name]) => name !== tag).sort(([, a], [, b]) => a.localeCompare(b, 'en')),
  );
}

/** Where a flag's name or its kind of value would not do on a form. */
function changesFor(kind: Kind): Changes {
  return {
    count: { label: kind === 'worksheet' ? 'Sheets' : 'Puzzles' },
    difficulty: menu('Any direction', isPrinted(kind) ? { ...LEVELS, ...RISING } : LEVELS),
    list: {
      label: 'Below the grid',
      ...menu('Automatic', { words: 'Words', clues: 'Clues', both: 'Words and clues', none: 'No list' }),
    },
    case: { label: 'Letters', help: undefined, ...menu('Capitals', { lower: 'Small letters' }) },
    layout: menu('Classic', ['modern', 'framed']),
    trim: { label: 'Page size', ...menu('Letter, 8.5 × 11 in', TRIMS) },
    shape: menu('Square', SHAPE_NAMES),
    wording: {
      label: 'Instructions in',
      ...menu('English', languages(WORDINGS.slice(1).map(({ language }) => language))),
    },
    language: { label: 'Language of the words', ...menu('As the instructions', languages(WORD_LANGUAGES)) },
    directions: { help: 'Tick none to let the difficulty choose', form: 'choices', choices: Object.entries(ARROWS) },
    volumes: { help: 'Books in a series; {n} in the title stands for the number' },
    offensive: { label: 'Words to keep out', help: 'A list of more words that no grid may spell' },
    size: { label: 'Grid size' },
    cols: { label: 'Columns' },
    pick: { label: 'Words a puzzle' },
    secret: { label: 'Secret words' },
    overlap: { label: 'Words may cross', help: 'Turn it off for early readers', isOnByDefault: true },
    wrap: { label: 'Words may wrap', help: 'A word may run off one edge and come back at the other' },
    isbn: { label: 'ISBN' },
    omit: { label: 'Leave out', help: undefined },
    before: { label: 'Pages before' },
    after: { label: 'Pages after' },
    blurb: { mayBeFile: true },
    keys: {
      label: 'Answers apart',
      help: 'The answers get a PDF of their own',
      form: 'switch',
      mayBeFile: false,
      isFileOnly: false,
    },
  };
}

/** These have a menu of their usual values, and a second control for any other. */
const OTHERS: Changes = {
  trim: { label: 'Other page size' },
  shape: { label: 'Other shape', form: 'text', mayBeFile: true },
  wording: {
    label: 'Own instructions',
    help: 'A file of your own sentences, as the manual describes',
    mayBeFile: true,
  },
  language: { label: 'Other language', help: 'Its tag, such as uk, or several, such as es,fr' },
};

function controlOf(name: string, { help, heading, form, choices, several, mayBeFile }: Option): Control {
  const plain = {
    name,
    label: capitalised(flagName(name).replaceAll('-', ' ')),
    help,
    heading,
    mayBeFile,
    isFileOnly: mayBeFile,
  };
  if (form === 'switch') return { ...plain, form };
  if (!choices) return { ...plain, form: several === 'repeated' ? 'lines' : 'text' };
  const chosen = { ...plain, ...menu('As usual', choices), help: undefined } as Control;
  return several ? { ...chosen, form: 'choices', choices: chosen.choices?.slice(1) } : chosen;
}

/** The common ones first. */
export function controlsFor(kind: Kind): Control[] {
  const table: Options = isPrinted(kind) ? BOOK_OPTIONS : GENERATE_OPTIONS;
  const changes = changesFor(kind);
  const common = COMMON[kind].split(' ');
  const left = [...UNOFFERED, ...NOT_FOR[kind].split(' '), ...common.filter((name) => !(name in OTHERS))];
  const changed = (name: string, more?: Partial<Control>): Control => ({
    ...controlOf(name, table[name]),
    ...changes[name],
    ...more,
  });
  const rest = Object.keys(table)
    .filter((name) => !left.includes(name))
    .flatMap((name) =>
      name in OTHERS
        ? [
            ...(common.includes(name) ? [] : [changed(name, { help: undefined })]),
            { ...controlOf(name, table[name]), ...OTHERS[name] },
          ]
        : changed(name),
    );
  return [...common.map((name) => changed(name, { heading: undefined, help: undefined })), ...rest];
}
