// The options that say which words are offensive, for every job that makes or checks puzzles.

import type { Context } from '../batch/context.js';
import { readRequired } from '../batch/read.js';
import { missingListNote, offensiveWords, withOwn } from '../formats/read/offensive-lists.js';
import { readWordList } from '../formats/read/word-list.js';
import { withSource } from '../formats/read/workbook.js';
import { spellWord } from '../generate/accept.js';
import { type Offensive, SHORTEST_OFFENSIVE } from '../generate/blocklist.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { commaList, repeatable, type Values } from './options.js';
import { parseLanguages, warnAbout } from './reading.js';

export const offensiveOptions = {
  language: commaList(
    'Language of the words, for their spelling and the lists of offensive words, such as es or de,fr; or none',
    parseLanguages,
  ),
  offensive: repeatable('File of more words to treat as offensive; may be repeated'),
};

type OffensiveValues = Values<typeof offensiveOptions> & { encoding?: string };

/** The words in the user's own files. */
export async function readOwnOffensive(
  { language, offensive, encoding }: OffensiveValues,
  context: Context,
): Promise<string[]> {
  const note = missingListNote(language);
  if (note && offensive.length === 0) context.warn(say`${note}; give your own with ${option('offensive', 'FILE')}`);
  let all: string[] = [];
  for (const file of offensive) {
    const warn = warnAbout(file, context);
    const { words, lines } = await readRequired(file, context, (bytes) =>
      withSource(bytes, (source) => readWordList(source, { encoding, warn })),
    );
    words.forEach((word, index) => {
      if (spellWord(word).length < SHORTEST_OFFENSIVE)
        warn(`${quoted(word)} is ignored, since an offensive word needs ${SHORTEST_OFFENSIVE} letters`, lines[index]);
    });
    all = all.concat(words);
  }
  return all;
}

/** What a new puzzle keeps out: English too, whatever its language. */
export function keptOut({ language }: OffensiveValues, own: readonly string[]): Offensive {
  return withOwn(offensiveWords(language, true), own);
}
