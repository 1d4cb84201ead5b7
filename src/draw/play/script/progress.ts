// The words found so far, which the browser keeps across a reload.
import { cellAfter, type Place, startCell } from '../../../puzzle/place.js';
import type { Game } from '../game.js';

export class FoundWords {
  /** By word, the place at which it was found. */
  readonly found: Map<number, Place> = new Map();

  constructor(private readonly game: Game) {
    try {
      for (const [word, place] of JSON.parse(localStorage.getItem(game.id) ?? '[]'))
        if (game.words[word]?.places.includes(place)) this.found.set(word, place);
    } catch {
      // A browser may refuse storage to a file. The game then starts afresh.
    }
  }

  /**
   * The words that have these cells at their ends, either way round: those not yet found first, and then those that
   * read forwards.
   */
  wordsBetween(from: number, to: number): [word: number, place: Place][] {
    const reading = (first: number, last: number): [number, Place][] =>
      this.game.words.flatMap(({ places, length }, word) =>
        places
          .filter((place) => startCell(place) === first && cellAfter(this.game, place, length - 1) === last)
          .map((place): [number, Place] => [word, place]),
      );
    return [...reading(from, to), ...reading(to, from)].sort(
      ([a], [b]) => Number(this.found.has(a)) - Number(this.found.has(b)),
    );
  }

  /** The indices of the listed words, or of the secret ones, that are still to find. */
  left(secret: boolean): number[] {
    return this.game.words.flatMap((word, index) => (word.secret === secret && !this.found.has(index) ? index : []));
  }

  add(word: number, place: Place): void {
    this.found.set(word, place);
    this.save();
  }

  clear(): void {
    this.found.clear();
    this.save();
  }

  private save(): void {
    try {
      localStorage.setItem(this.game.id, JSON.stringify([...this.found]));
    } catch {
      // The game goes on unsaved.
    }
  }
}
