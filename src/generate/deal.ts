// Which words go into which puzzle of a batch.
import type { Spelling } from '../puzzle/spelling.js';
import { spellWord } from './accept.js';
import { Random, type Seed } from './random.js';

export interface DealOptions extends Spelling {
  /** Puzzles in all, taken from the lists in turn. */
  readonly count: number;
  /** Words a puzzle, for every list or for each. Without it, or from a list that is no longer, all of them. */
  readonly pick?: number | readonly number[];
  readonly seed: Seed;
}

export interface Deal {
  /** The puzzle's number in the batch, from 0. */
  readonly index: number;
  /** Which list it comes from. */
  readonly list: number;
  /** How many puzzles that list has given before. */
  readonly round: number;
  /** In the list's order. */
  readonly words: readonly string[];
  readonly seed: Seed;
}

/** One list's words, as their indices. Each is dealt once before any is dealt again. */
export class Deck {
  private readonly size: number;
  private readonly random: Random;
  private fresh: number[];
  /** Words that were used elsewhere already, which wait until the fresh ones run out. */
  private readonly stale: number[] = [];
  private isFirstPass: boolean = true;

  constructor(size: number, random: Random) {
    this.size = size;
    this.random = random;
    this.fresh = this.shuffled();
  }

  /**
   * Gives `count` words: those already `held`, and then new ones in the order drawn. `claim` says whether a word is
   * still unused by the other lists, and may record it as used.
   */
  draw(count: number, claim: (word: number) => boolean, held: readonly number[] = []): number[] {
    const hand = new Set(held.slice(0, count));
    while (hand.size < count) {
      if (this.fresh.length + this.stale.length === 0) this.reshuffle(hand);
      const word = this.fresh.pop();
      if (word === undefined) hand.add(this.stale.pop() as number);
      else if (this.isFirstPass && !claim(word)) this.stale.push(word);
      else hand.add(word);
    }
    return [...hand];
  }

  /** The last words drawn go back on top. */
  putBack(words: readonly number[]): void {
    this.fresh.push(...words.toReversed());
  }

  private shuffled(): number[] {
    return this.random.shuffle(Array.from({ length: this.size }, (_, word) => word));
  }

  /** The words in the hand go to the bottom, so that no puzzle gets one twice. */
  private reshuffle(hand: ReadonlySet<number>): void {
    this.fresh = [...hand, ...this.shuffled().filter((word) => !hand.has(word))];
    this.isFirstPass = false;
  }
}

/** The first puzzle has the run's own seed, so that any puzzle can be made again alone from its seed and words. */
function puzzleSeed(seed: Seed, index: number): Seed {
  return index === 0 ? seed : `${seed}/${index + 1}`;
}

/** The batch's puzzles in order. The lists must hold no repeats: see `acceptWords`. */
export function* dealWords(
  lists: readonly (readonly string[])[],
  { count, pick, seed, ...spelling }: DealOptions,
): Generator<Deal, void> {
  const decks: Deck[] = [];
  const dealt = new Set<string>();
  const claim = (word: string): boolean => dealt.size < dealt.add(spellWord(word, spelling).spelling).size;
  for (let index = 0; index < count && lists.length > 0; index++) {
    const list = index % lists.length;
    const round = Math.floor(index / lists.length);
    const wanted = typeof pick === 'object' ? pick[list] : pick;
    let words = lists[list];
    if (wanted !== undefined && wanted < words.length) {
      decks[list] ??= new Deck(words.length, new Random(seed, 'deck', list));
      const hand = decks[list].draw(wanted, (word) => claim(lists[list][word]));
      words = hand.sort((a, b) => a - b).map((word) => lists[list][word]);
    } else if (wanted !== undefined && round === 0) words.forEach(claim);
    yield { index, list, round, words, seed: puzzleSeed(seed, index) };
  }
}
