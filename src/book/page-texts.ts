// What is printed with one puzzle, from its words and settings.

import { notesOf } from '../draw/captions.js';
import { phrase } from '../draw/wording/phrase.js';
import { inOrder, type ListedWord, listEntries, printedLabels } from '../formats/write/listing.js';
import { type SpelledWord, separateSecret, spellWord } from '../generate/accept.js';
import { directionsOf } from '../generate/settings.js';
import type { Direction } from '../puzzle/directions.js';
import { isRightToLeft, NO_LANGUAGE } from '../puzzle/spelling.js';
import { describeDirections } from './how-to-play.js';
import type { PlannedPuzzle, PuzzleTexts } from './puzzle.js';
import type { BookSpec } from './spec.js';

export type PuzzleDraft = Pick<
  PlannedPuzzle,
  'title' | 'chapter' | 'text' | 'pictureFile' | 'words' | 'clues' | 'settings' | 'size'
>;

/** The order of the word lists. English comes last, so that the machine's own language never decides it. */
export function alphabeticalOrder({ languages, format }: BookSpec): Intl.Collator {
  const tags = languages.filter((tag) => tag !== NO_LANGUAGE);
  return new Intl.Collator([...tags, format.wording.language, 'en'], { numeric: true });
}

export function directionsIn({ words, settings }: PuzzleDraft): Direction[] {
  return directionsOf({ ...settings, rightToLeft: isRightToLeft(words) });
}

export function pageTexts(
  { format, pictures }: BookSpec,
  order: Intl.Collator,
  puzzle: PuzzleDraft,
  number: number,
): PuzzleTexts {
  const { wording, listing, worksheet, omit } = format;
  const { title, chapter, text, pictureFile = '', words, clues, settings, size } = puzzle;
  const { secret = [], difficulty, wrap } = settings;
  const entries = (group: readonly string[]): SpelledWord[] => group.map((word) => spellWord(word, settings));
  const printed = (group: readonly SpelledWord[]): ListedWord[] => {
    const labels = printedLabels(
      group.map(({ label }) => label),
      settings,
      listing,
    );
    const listed = group.map(({ label, length }, at) => ({ label: labels[at], length, clue: clues.get(label) }));
    return inOrder(listed, listing, order);
  };
  const { shown, hidden } = separateSecret(entries(words), entries(secret));
  const listed = printed(shown);
  const instructions: string[] = [];
  if (worksheet) {
    const rule = phrase(wording, 'run', { directions: describeDirections(wording, directionsIn(puzzle)) });
    instructions.push(wrap ? `${rule} ${phrase(wording, 'wrap')}` : rule);
  }
  const notes = notesOf(listed, printed(hidden), { ...settings, text }, listing, wording);
  const level = difficulty && !omit.includes('level') ? phrase(wording, difficulty) : undefined;
  const picture = pictures?.get(pictureFile);
  return { number, title, chapter, picture, level, labels: listEntries(listed, listing), instructions, ...notes, size };
}
