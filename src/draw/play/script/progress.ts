// The words found so far. The browser keeps them across a reload, and every tab of the puzzle shares them.
import type { Place } from '../../../puzzle/place.js';
import type { Game } from '../game.js';

export class FoundWords {
  /** By word, the place at which it was found. */
  found: Map<number, Place> = new Map();

  /** `onChange` is called when another tab has found a word or started again. */
  constructor(
    private readonly game: Game,
    onChange: () => void,
  ) {
    this.found = new Map(this.stored());
    addEventListener('storage', ({ key }) => {
      if (key !== game.id) return;
      this.found = new Map(this.stored());
      onChange();
    });
  }

  /** The indices of the listed words, or of the secret ones, that are still to find. */
  left(secret: boolean): number[] {
    return this.game.words.flatMap((word, index) => (word.secret === secret && !this.found.has(index) ? index : []));
  }

  /** A tab that was asleep has missed what the others found, so that is read again. */
  add(word: number, place: Place): void {
    this.found = new Map([...this.found, ...this.stored(), [word, place]]);
    this.save();
  }

  clear(): void {
    this.found.clear();
    this.save();
  }

  private stored(): [number, Place][] {
    try {
      const pairs: [number, Place][] = JSON.parse(localStorage.getItem(this.game.id) ?? '[]');
      return pairs.filter(([word, place]) => this.game.words[word]?.places.includes(place));
    } catch {
      // A browser may refuse storage to a file. The game then starts afresh.
      return [];
    }
  }

  private save(): void {
    try {
      localStorage.setItem(this.game.id, JSON.stringify([...this.found]));
    } catch {
      // The game goes on unsaved.
    }
  }
}
