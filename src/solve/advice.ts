// Suggests why words are missing when the list is at fault: it is spelled otherwise, or has several words to a line.

import { Alphabet, BLANK, FIRST_WIDE_CODE } from '../puzzle/alphabet.js';
import type { Grid } from '../puzzle/grid.js';
import { lettersOf } from '../puzzle/letters.js';
import { type Message, option, say } from '../puzzle/message.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import { NOT_FOUND } from '../puzzle/place.js';
import { labelOf, type Puzzle } from '../puzzle/puzzle.js';
import type { Spelling } from '../puzzle/spelling.js';
import { makeWords, someWords, type Words } from '../puzzle/words.js';
import type { Engine } from './engine.js';

/** A shorter part of a phrase is in almost any grid. */
const LEAST_PART = 3;
/** The languages that write a word with other letters, and not only with fewer marks. */
const RESPELLING: readonly string[] = ['de', 'tr'];
/** How many of the missing words are looked at to tell whether a spelling could matter. */
const SAMPLE = 1000;
/** Spellings differ only over marks and over letters that have capitals, which leaves out the thousands of Han. */
const RESPELLABLE = /(?![ -~])[\p{Cased}\p{M}]/gu;

/** The last answer of `otherSpellings`, which serves most files of a batch. */
let lastSpellings: { readonly key: string; readonly spellings: Spelling[] } | undefined;

/** The spellings that treat these letters unlike `given` and each other, the strictest first. */
function otherSpellings(given: Spelling, letters: readonly string[]): Spelling[] {
  const text = letters.toSorted().join(' ');
  const key = `${given.language} ${given.ignoreAccents} ${text}`;
  if (lastSpellings?.key === key) return lastSpellings.spellings;
  const languages = [given.language, ...RESPELLING, undefined];
  const all = [given.ignoreAccents, true].flatMap((ignoreAccents) =>
    languages.map((language) => ({ language, ignoreAccents })),
  );
  const effects = all.map((spelling) => lettersOf(text, spelling).join());
  lastSpellings = { key, spellings: all.filter((_, index) => index > 0 && effects.indexOf(effects[index]) === index) };
  return lastSpellings.spellings;
}

function respelledGrid(grid: Grid, spelling: Spelling): Grid {
  const alphabet = new Alphabet(spelling);
  const codes = new Uint16Array(grid.alphabet.size);
  const cells = grid.cells.slice();
  for (let code = 0; code < FIRST_WIDE_CODE; code++) codes[code] = code;
  for (let cell = 0; cell < cells.length; cell++) {
    const code = cells[cell];
    if (codes[code] === BLANK && code !== BLANK) codes[code] = alphabet.code(grid.alphabet.letter(code));
    cells[cell] = codes[code];
  }
  return { ...grid, alphabet, cells };
}

/** Words that were typed just as they are spelled, in another alphabet. Each letter is looked up only once. */
function respelledWords({ count, letters, starts }: Words, from: Alphabet, to: Alphabet): Words {
  const forms: Uint16Array[] = [];
  const [codes, newStarts] = [[] as number[], new Int32Array(count + 1)];
  for (let word = 0; word < count; word++) {
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      forms[letters[at]] ??= makeWords([from.letter(letters[at])], to).letters;
      const form = forms[letters[at]];
      for (let part = 0; part < form.length; part++) codes.push(form[part]);
    }
    newStarts[word + 1] = codes.length;
  }
  return { count, letters: new Uint16Array(codes), starts: newStarts };
}

/** Those of the `missing` words that would be found in another spelling. */
function foundAs(spelling: Spelling, puzzle: Puzzle, missing: readonly number[], engine: Engine): number[] {
  const grid = respelledGrid(puzzle.grid, spelling);
  const typed = puzzle.words.typed ?? puzzle.words.labels;
  const words = typed
    ? makeWords(
        missing.map((index) => typed[index]),
        grid.alphabet,
      )
    : respelledWords(someWords(puzzle.words, missing), puzzle.grid.alphabet, grid.alphabet);
  const places = engine.first({ ...puzzle, grid, words });
  return missing.filter((_, at) => places[at] !== NOT_FOUND);
}

/** The options that turn one spelling into another. */
function optionsToChange(from: Spelling, { language, ignoreAccents }: Spelling): Message {
  const accents = ignoreAccents && !from.ignoreAccents ? option('ignoreAccents') : undefined;
  if (language === from.language) return say`with ${accents ?? ''}`;
  if (language === undefined) return say`${accents ? say`with ${accents} and ` : ''}without ${option('language')}`;
  return say`with ${option('language', language)}${accents ? say` ${accents}` : ''}`;
}

/** Names the spelling that would find most of the missing words, if any would find one. */
function spellingAdvice(puzzle: Puzzle, places: Int32Array, engine: Engine): Message | undefined {
  const { alphabet } = puzzle.grid;
  if (alphabet.wide.length === 0 && alphabet.spelling.language === undefined) return undefined;
  const { labels } = puzzle.words;
  const missing: number[] = [];
  for (let index = 0; index < places.length; index++) if (places[index] === NOT_FOUND) missing.push(index);
  const sample = labels ? missing.slice(0, SAMPLE).map((index) => labels[index]) : [];
  const wide = alphabet.wide.filter((letter) => letter.search(RESPELLABLE) !== -1);
  const letters = [...new Set([...wide, ...(sample.join('').match(RESPELLABLE) ?? [])]), alphabet.has('İ') ? 'i' : ''];
  let best: { spelling: Spelling; found: number[] } | undefined;
  for (const spelling of otherSpellings(alphabet.spelling, letters)) {
    const found = foundAs(spelling, puzzle, missing, engine);
    if (found.length > (best?.found.length ?? 0)) best = { spelling, found };
  }
  if (!best) return undefined;
  const { found, spelling } = best;
  const more = found.length > 1 ? ` and ${plural(found.length - 1, 'other word')}` : '';
  return say`${quoted(labelOf(puzzle, found[0]))}${more} would be found ${optionsToChange(alphabet.spelling, spelling)}`;
}

/** If most of the list is missing phrases of which a part is in the grid, one such phrase and its part. */
function foundInPart(puzzle: Puzzle, places: Int32Array, engine: Engine): { phrase: string; part: string } | undefined {
  const phrases =
    puzzle.words.labels?.filter((label, index) => places[index] === NOT_FOUND && label.includes(' ')) ?? [];
  if (phrases.length < 2 || 2 * phrases.length <= places.length) return undefined;
  const firstPart = (phrase: string): string | undefined =>
    phrase.split(' ', 3).find((part) => lettersOf(part.slice(0, 100)).length >= LEAST_PART);
  const pairs = phrases.flatMap((phrase) => [firstPart(phrase) ?? []].flat().map((part) => ({ phrase, part })));
  const parts = engine.first({
    ...puzzle,
    words: makeWords(
      pairs.map(({ part }) => part),
      puzzle.grid.alphabet,
    ),
  });
  const found = pairs.filter((_, index) => parts[index] !== NOT_FOUND);
  return 2 * found.length > places.length ? found[0] : undefined;
}

/** Warnings about the words that are missing from `places`. */
export function adviceOnMissing(puzzle: Puzzle, places: Int32Array, engine: Engine): Message[] {
  // Words in nothing but A to Z have neither accents nor spaces.
  if (!puzzle.words.labels && puzzle.grid.alphabet.wide.length === 0) return [];
  const advice: Message[] = [];
  const respelled = spellingAdvice(puzzle, places, engine);
  if (respelled) advice.push(respelled);
  const partly = foundInPart(puzzle, places, engine);
  if (partly)
    advice.push(
      `${quoted(partly.phrase)} is missing but ${quoted(partly.part)} is there; each line is one phrase, so list one word a line`,
    );
  return advice;
}
