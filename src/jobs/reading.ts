// From a job's options to how its puzzles and word lists are read.

import type { Context } from '../batch/context.js';
import type { ReadOptions } from '../formats/read/options.js';
import type { PUZZLES } from '../options/common.js';
import { readSpelling } from '../options/matching.js';
import type { Values } from '../options/option.js';
import { Alphabet } from '../puzzle/alphabet.js';
import { makeWords } from '../puzzle/words.js';
import { onDisk } from './disk.js';

/** The reader's options with the file of `words` read. They hold no function, so workers can take them. */
export async function readerOptions(values: Values<typeof PUZZLES>, context: Context): Promise<ReadOptions> {
  const { words, wrap, encoding, column } = values;
  if (words === undefined) return { wrap, encoding, column, ...readSpelling(values) };
  const { loadWords } = await import('../inputs/themes.js');
  // Packed once here, so that a faulty word is blamed on the list and not on every puzzle.
  const list = await loadWords(words, values, onDisk(context), (own) =>
    makeWords(own.words, new Alphabet(), own.lines),
  );
  return { wrap, encoding, ...readSpelling(values), words: list.words };
}
