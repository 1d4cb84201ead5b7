// What a picture or a playable page says about its puzzle, besides the grid.

import { answerLine, inOrder, type ListedWord, type Listing, printedLabels } from '../formats/write/listing.js';
import { messageLength, messageWordLengths } from '../generate/settings.js';
import { checkedText, type Passage, passageOf, showsEveryWord } from '../puzzle/passage.js';
import { firstFew, tidy } from '../puzzle/phrasing.js';
import { crossesEdge, type Place } from '../puzzle/place.js';
import { labelOf, type Puzzle } from '../puzzle/puzzle.js';
import type { Spelling } from '../puzzle/spelling.js';
import { wordLength } from '../puzzle/words.js';
import { phrase, type Wording } from './wording/phrase.js';

export interface SolvedPuzzle {
  readonly puzzle: Puzzle;
  /** By word, the places to ring. One that has none is not in the grid. */
  readonly answers: readonly (readonly Place[])[];
}

export function withKey(puzzle: Puzzle, places: Int32Array): SolvedPuzzle {
  return { puzzle, answers: Array.from(places, (place) => [place]) };
}

export interface CaptionedWord extends ListedWord {
  /** In the puzzle's words. */
  readonly index: number;
  readonly places: readonly Place[];
  readonly secret: boolean;
}

/** The sentences that go with a puzzle, on a book's page, a picture or a playable page. */
export interface Notes {
  /** The puzzle's text, if it has one. Its words are indices into the listed ones. */
  readonly passage: Passage;
  /** What a player must know: that there are secret words, say, or a message. */
  readonly hints: readonly string[];
  /** The lengths of the message's words, for the blanks to write it in. */
  readonly blanks: readonly number[];
  /** For the key: what the puzzle's own page keeps back. */
  readonly reveals: readonly string[];
}

export interface Captions extends Notes {
  readonly title: string;
  /** The title, or what stands for it where a file must have a name. */
  readonly name: string;
  /** Those that are in the grid, without repeats, in the order of their list. */
  readonly listed: readonly CaptionedWord[];
  readonly secret: readonly CaptionedWord[];
}

const MISSING_NAMED = 12;

/** By language. Making one takes longer than sorting a list. */
const orders: Map<string, Intl.Collator> = new Map();

function orderIn(language: string = 'en'): Intl.Collator {
  if (!orders.has(language)) orders.set(language, new Intl.Collator([language, 'en'], { numeric: true }));
  return orders.get(language) as Intl.Collator;
}

export function notesOf(
  listed: readonly ListedWord[],
  secret: readonly ListedWord[],
  settings: Spelling & { readonly message?: string; readonly text?: string },
  listing: Listing,
  wording: Wording,
): Notes {
  const [hints, reveals]: string[][] = [[], []];
  // Bold type would give away the answer to a clue.
  const labels = listed.map(({ label, clue }) => (clue && listing.list === 'clues' ? '' : label));
  const passage = settings.text ? passageOf(settings.text, labels, settings) : [];
  const isListedInBold = listing.list === 'none' && showsEveryWord(passage, listed.length);
  const answers = isListedInBold ? undefined : answerLine(listed, listing);
  if (listing.list === 'none')
    hints.push(phrase(wording, isListedInBold ? 'boldCount' : 'wordCount', { count: listed.length }));
  if (answers) reveals.push(answers);
  if (secret.length > 0) {
    hints.push(phrase(wording, 'secretHint', { count: secret.length }));
    reveals.push(phrase(wording, 'secretAnswer', { words: secret.map(({ label }) => label).join(', ') }));
  }
  if (settings.message) {
    hints.push(phrase(wording, 'messageHint', { count: messageLength(settings) }));
    reveals.push(phrase(wording, 'messageAnswer', { message: tidy(settings.message) }));
  }
  return { passage, hints, reveals, blanks: messageWordLengths(settings) };
}

export function captionsOf({ puzzle, answers }: SolvedPuzzle, listing: Listing, wording: Wording): Captions {
  const { grid, words, clues } = puzzle;
  const { spelling } = grid.alphabet;
  const labels = printedLabels(
    answers.map((_, index) => labelOf(puzzle, index)),
    spelling,
    listing,
  );
  const seen = new Set<string>();
  const found = answers.flatMap((places, index): CaptionedWord[] => {
    const length = wordLength(words, index);
    if (places.length === 0 || seen.size === seen.add(`${places[0]} ${length}`).size) return [];
    const label = labels[index];
    return [{ index, label, length, clue: clues?.[index], places, secret: puzzle.secret?.has(index) ?? false }];
  });
  const absent = answers.flatMap((places, index) => (places.length > 0 ? [] : tidy(labelOf(puzzle, index))));
  const secret = found.filter((word) => word.secret);
  const wrap = found.some(({ places, length }) => places.every((place) => crossesEdge(grid, place, length)));
  const listed = inOrder(
    found.filter((word) => !word.secret),
    listing,
    orderIn(spelling.language),
  );
  const { hints, reveals, ...notes } = notesOf(
    listed,
    secret,
    { ...spelling, message: puzzle.message, text: puzzle.text && checkedText(puzzle.text) },
    listing,
    wording,
  );
  const missing = absent.length > 0 ? [phrase(wording, 'notFound', { words: firstFew(absent, MISSING_NAMED) })] : [];
  const title = tidy(puzzle.title ?? '');
  return {
    title,
    name: title || phrase(wording, 'title'),
    listed,
    secret,
    hints: wrap ? [phrase(wording, 'wrap'), ...hints] : hints,
    reveals: [...reveals, ...missing],
    ...notes,
  };
}
