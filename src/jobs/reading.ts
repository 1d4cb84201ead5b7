// From a job's options to how its puzzles and word lists are read.

import type { Context } from '../batch/context.js';
import { displayName, readRequired } from '../batch/read.js';
import type { ListOptions, ReadOptions } from '../formats/read/options.js';
import { readWordList, type WordList } from '../formats/read/word-list.js';
import type { PUZZLES, SPELLING } from '../options/common.js';
import type { Values } from '../options/option.js';
import { Alphabet } from '../puzzle/alphabet.js';
import { located } from '../puzzle/errors.js';
import type { Warn } from '../puzzle/message.js';
import { type Spelling, spellingLanguage } from '../puzzle/spelling.js';
import { makeWords } from '../puzzle/words.js';
import type { Source } from '../text/source.js';
import { withSource } from '../text/workbook.js';

export function readSpelling({ language, ignoreAccents }: Values<typeof SPELLING>): Spelling {
  return { language: spellingLanguage(language), ignoreAccents };
}

export function warnAbout(file: string, { warn }: Pick<Context, 'warn'>): Warn {
  return (message, line) => warn(located(displayName(file), message, line));
}

/** A list that the whole run depends on. */
function readRequiredList(file: string, options: ListOptions, context: Context): Promise<WordList> {
  const read = (source: Source): WordList => {
    const list = readWordList(source, { ...options, warn: warnAbout(file, context) });
    // Packed once here, so that a faulty word is blamed on the list and not on every puzzle.
    makeWords(list.words, new Alphabet(), list.lines);
    return list;
  };
  return readRequired(file, context, (bytes) => withSource(bytes, read));
}

/** The reader's options with the file of `words` read. They hold no function, so workers can take them. */
export async function readerOptions(values: Values<typeof PUZZLES>, context: Context): Promise<ReadOptions> {
  const { words, wrap, encoding, column } = values;
  if (words === undefined) return { wrap, encoding, column, ...readSpelling(values) };
  const list = await readRequiredList(words, { encoding, column }, context);
  return { wrap, encoding, ...readSpelling(values), words: list.words };
}
