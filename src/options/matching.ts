// The options that say when a word is in a grid. They stand apart from common.ts, which needs the readers of files, so
// that a page which only solves or generates stays small.
import { type Message, option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { languageChoice, type Spelling, spellingLanguage } from '../puzzle/spelling.js';
import { ENGINE_NAMES } from '../solve/engines.js';
import { choice, commaList, converted, text, toggle, tristate, withDefault } from './kinds.js';
import { BadValue, type Option, type Values } from './option.js';

/** One language. Its value is a canonical tag, or `NO_LANGUAGE`. */
export function languageName(help: Message): Option<string, string | undefined> {
  return converted(text(help), (name, where) => {
    const tag = languageChoice(name);
    if (tag) return tag;
    throw new BadValue(where, `must be a language's tag, such as es, de or pt-BR, or none, not ${quoted(name)}`);
  });
}

export const SPELLING = {
  language: commaList(languageName('Language whose spelling the words follow, such as de or tr')),
  ignoreAccents: toggle("Treat É as E, and so on, but keep the language's own letters"),
};

export const WRAP = tristate(say`Let words wrap round the edges, or with ${option('wrap', false)} do not`);

export const SOLVING = {
  strict: toggle("Accept only the assignment's exact format and sizes"),
  all: toggle('Every occurrence of each word, not only the first'),
  engine: withDefault(choice('Search method', ENGINE_NAMES), 'indexed'),
  exact: toggle('Accept only the first start of a word: lowest row, then lowest column'),
};

export function readSpelling({ language, ignoreAccents }: Values<typeof SPELLING>): Spelling {
  return { language: spellingLanguage(language), ignoreAccents };
}
