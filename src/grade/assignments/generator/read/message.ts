// Detects an error message. It may have any wording and be on either stream, so it is recognised by words that the
// program does not print in ordinary runs.
import type { Attempt } from '../attempt.js';
import { isOdd } from '../words.js';
import { isDirectionWord, wordTokens } from './direction-names.js';
import { isGivenUp, type Mention, mentionsIn } from './locations.js';

const COMPLAINT = /reject|skip|ignor|invalid|error|\b(?:too|must|not|no|empty)\b/;

interface Clause {
  /** In small letters, without the test's own words or the names of files. */
  readonly tokens: readonly string[];
  /**
   * A new token here need be no message. It may be a direction's name on a line that gives a word's place, or the end
   * of a game after a puzzle with no words.
   */
  readonly isRoutine: boolean;
}

/** What is said of an everyday word that found no room is left out, since it is no message about anything else. */
function clausesIn({ output, words }: Attempt): Clause[] {
  const given = new Set(words.map((word) => word.toLowerCase()));
  const mentions = mentionsIn(output, words);
  const isNumbered = ({ before, after }: Mention): boolean => /\d\D+\d/.test(before + after);
  const endOfEmptyPuzzle = (mentions.length === 0 && output.finished?.lines.at(-1)) || Infinity;
  return output.prose.flatMap((text, line) => {
    const own = mentions.filter((mention) => mention.line === line);
    const isEveryday = own.length === 1 && !isOdd(own[0].word);
    if (isEveryday && isGivenUp(own[0]) && !isNumbered(own[0])) return [];
    return text
      .replace(/(?:given|other)\.txt/gi, '')
      .split(/[:?>]/)
      .map((clause) => ({
        tokens: wordTokens(clause).filter((token) => token.length > 1 && !given.has(token)),
        isRoutine: (isEveryday && isNumbered(own[0])) || (line > endOfEmptyPuzzle && line < output.lines.length),
      }));
  });
}

/** Whether the run has a word that the `usual` ones lack, or makes a new complaint of their words. */
export function hasMessage(attempt: Attempt, usual: readonly Attempt[]): boolean {
  const known = usual.flatMap(clausesIn).map(({ tokens }) => tokens);
  const vocabulary = new Set(known.flat());
  const said = known.map((tokens) => tokens.join(' ')).join('\n');
  return clausesIn(attempt).some(
    ({ tokens, isRoutine }) =>
      (!isRoutine && tokens.some((token) => !vocabulary.has(token) && !isDirectionWord(token))) ||
      (COMPLAINT.test(tokens.join(' ')) && !said.includes(tokens.join(' '))),
  );
}
