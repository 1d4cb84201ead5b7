// A publisher's own wording: any of the names in en.json, over the built-in wording of its language.

import { InputError } from '../../puzzle/errors.js';
import { lettersOf } from '../../puzzle/letters.js';
import { firstFew, listed, plural, quoted, shown, tidy } from '../../puzzle/phrasing.js';
import { languageTag } from '../../puzzle/spelling.js';
import { isObject } from '../../text/json-records.js';
import {
  BLANK_IN_TEMPLATE,
  builtInWording,
  ENGLISH,
  formsOf,
  isPagePhrase,
  type PhraseName,
  type Template,
  type Wording,
} from './phrase.js';

const NAMES = Object.keys(ENGLISH).filter((name) => name !== 'language') as PhraseName[];
const PLURAL_FORMS: readonly string[] = ['zero', 'one', 'two', 'few', 'many', 'other'];
const LONGEST_PHRASE = 500;
const SAMPLE_LETTERS = { least: 2, most: 6 } as const;
const NAMES_TOLD = 8;

function blanksIn(template: Template): string[] {
  return [...new Set(formsOf(template).flatMap((form) => form.match(BLANK_IN_TEMPLATE) ?? []))];
}

function templateOf(name: PhraseName, value: unknown, line?: number): Template {
  const refuse = (complaint: string): never => {
    throw new InputError(`${quoted(name)} ${complaint}`, line);
  };
  const textOf = (text: unknown): string =>
    typeof text === 'string' && tidy(text) !== '' && text.length <= LONGEST_PHRASE
      ? text
          .normalize()
          .replace(/[ \t\r\n]+/g, ' ')
          .trim()
      : refuse(`must be text of up to ${LONGEST_PHRASE} characters, in quotes if it starts with {, not ${shown(text)}`);
  const isCounted = typeof ENGLISH[name] !== 'string';
  const hasForms = isCounted && isObject(value);
  if (hasForms && !('other' in value && Object.keys(value).every((form) => PLURAL_FORMS.includes(form))))
    refuse(`must have the form "other", and may have only ${listed(PLURAL_FORMS)}`);
  const template = hasForms
    ? (Object.fromEntries(Object.entries(value).map(([form, text]) => [form, textOf(text)])) as Template)
    : textOf(value);
  const [wanted, given] = [ENGLISH[name], template].map(blanksIn);
  const unknown = given.find((blank) => !wanted.includes(blank));
  if (unknown) refuse(`has no blank ${unknown}; ${wanted.length > 0 ? `use ${listed(wanted)}` : 'remove it'}`);
  const lacking = wanted.find((blank) => !given.includes(blank));
  if (lacking) refuse(`lacks ${lacking}; put it where the value belongs`);
  const letters = lettersOf(formsOf(template)[0]).length;
  if (name === 'sampleWord' && (letters < SAMPLE_LETTERS.least || letters > SAMPLE_LETTERS.most))
    refuse(`must have ${SAMPLE_LETTERS.least} to ${SAMPLE_LETTERS.most} letters`);
  if (name === 'sampleFiller' && letters === 0) refuse('must have letters');
  return template;
}

/** The playable page's phrases are missed only if the wording `isForPages`. */
export function ownWording(
  value: unknown,
  wordsLanguage: string | undefined,
  lineOf: (name: string) => number | undefined,
  warn: (message: string) => void,
  isForPages: boolean = false,
): Wording {
  if (!isObject(value)) throw new InputError('the wording must be names with texts, such as {"answers": "Solutions"}');
  const { language: tag = wordsLanguage ?? ENGLISH.language, ...texts } = value;
  const language = typeof tag === 'string' ? languageTag(tag) : undefined;
  if (!language) throw new InputError(`"language" must be a tag such as pl, not ${shown(tag)}`, lineOf('language'));
  const own = Object.entries(texts).map(([key, text]) => {
    const name = NAMES.find((known) => known === key);
    if (!name)
      throw new InputError(
        `${quoted(key)} is not a phrase of a book or a page; choose from ${NAMES.join(', ')}`,
        lineOf(key),
      );
    return [name, templateOf(name, text, lineOf(name))];
  });
  const base = builtInWording(language);
  const missing = base ? [] : NAMES.filter((name) => !(name in texts) && (isForPages || !isPagePhrase(name)));
  if (missing.length > 0)
    warn(`${plural(missing.length, 'phrase')} will be in English; add ${firstFew(missing.map(quoted), NAMES_TOLD)}`);
  return { ...(base ?? ENGLISH), ...Object.fromEntries(own), language };
}
