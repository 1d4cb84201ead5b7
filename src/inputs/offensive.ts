// Which words are offensive, for every job that makes or checks puzzles.

import { missingListNote, withOwn, wordsToKeepOut } from '../formats/read/offensive-lists.js';
import { spellWord } from '../generate/accept.js';
import { SHORTEST_OFFENSIVE } from '../generate/blocklist.js';
import type { Offensive } from '../generate/settings.js';
import { warnAbout } from '../lists/usable.js';
import type { OFFENSIVE } from '../options/common.js';
import type { Values } from '../options/option.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Files } from './files.js';
import { loadWords } from './themes.js';

type OffensiveValues = Values<typeof OFFENSIVE> & { encoding?: string };

/** The words in the user's own files. */
export async function readOwnOffensive(
  { language, offensive, encoding }: OffensiveValues,
  files: Files,
): Promise<string[]> {
  const note = missingListNote(language);
  if (note && offensive.length === 0) files.warn(say`${note}; give your own with ${option('offensive', 'FILE')}`);
  let all: string[] = [];
  for (const file of offensive) {
    const warn = warnAbout(file, files);
    const { words, lines } = await loadWords(file, { encoding }, files);
    words.forEach((word, index) => {
      if (spellWord(word).length < SHORTEST_OFFENSIVE)
        warn(`${quoted(word)} is ignored, since an offensive word needs ${SHORTEST_OFFENSIVE} letters`, lines[index]);
    });
    all = all.concat(words);
  }
  return all;
}

export function keptOut({ language }: OffensiveValues, own: readonly string[]): Offensive {
  return withOwn(wordsToKeepOut(language), own);
}
