// The words that programs are given. None is a palindrome, lies within another, or is likely in a program's own text.
// Only the odd words have a Q or a Z.

const BY_LENGTH: Readonly<Record<number, readonly string[]>> = {
  3: ['JUG', 'OWL', 'YAK', 'FIG', 'HUT', 'WEB', 'COD', 'ELK', 'GYM', 'PUB', 'IVY', 'JAW'],
  4: ['MOTH', 'DUCK', 'WASP', 'PLUM', 'HARP', 'SWAN', 'GULF', 'VASE', 'MILK', 'TWIG', 'BARN', 'CLAW'],
  5: ['CAMEL', 'TULIP', 'BANJO', 'WHALE', 'GRAVY', 'FJORD', 'MANGO', 'SHRUB', 'VIPER', 'CLOAK', 'HONEY', 'SKUNK'],
  6: ['WALRUS', 'FALCON', 'BADGER', 'TURNIP', 'MONKEY', 'VIOLET', 'JACKET', 'SHRIMP', 'GOBLET', 'WOMBAT', 'ORCHID'],
  7: ['DOLPHIN', 'PELICAN', 'HAMSTER', 'VOLCANO', 'LOBSTER', 'PUMPKIN', 'WARTHOG', 'JUNIPER', 'MUSTARD', 'CRUMBLE'],
};
const CONSONANTS = 'BCDFGHJKLMNPRSTVW';
/** Made-up words fill no more of a square than this, so a program that avoids overlaps always finds room. */
const CROWDING = 0.3;

export const SMALLEST_SIZE = 5;
export const LARGEST_SIZE = 50;
/** A smaller square has no sure room for the ten words that a file may be expected to hold. */
export const ROOM_FOR_TEN = 8;
export const USUAL_COUNT = 10;
export const LARGER_COUNT = 12;
export const MOST_MADE_UP = 250;
/** One set is put in the file that is named to a program, and the other in the file that it may open by itself. */
export const PROBE_WORDS = {
  named: ['JUMP', 'WAVY', 'FROG', 'BULK', 'CHIP', 'DAMP', 'GLOW', 'HUSK', 'MINT', 'SOFA'],
  fixed: ['HAWK', 'VOLT', 'CUBS', 'DRUM', 'FERN', 'GOAT', 'LAMB', 'NEWT', 'PONY', 'SILK'],
} as const;

/**
 * An "odd word", which tests a program's limits on length. No other word has a Q or a Z, so it can be spotted in a key.
 */
export function oddWord(length: number): string {
  return length === 2 ? 'QI' : 'QUIZ'.repeat(length).slice(0, length);
}

export function isOdd(word: string): boolean {
  return word.startsWith('Q');
}

/** At this length, a word has at least half as many places along a diagonal as along a row. */
function longest(size: number, most: number): number {
  return Math.min(most, Math.floor(size / 2) + 1);
}

/** Long and short by turns, so that a column of the word list holds both. Each `turn` gives other words. */
export function ordinaryWords(size: number, turn: number, count: number = USUAL_COUNT): string[] {
  const long = Math.max(3, Math.min(7, Math.floor(size / 2)));
  const middling = Math.max(3, Math.min(4, long - 1));
  const lengths = [long, 3, long, middling, 3, long, middling, long, 3, middling, 3, middling];
  return lengths.slice(0, size < ROOM_FOR_TEN ? roomFor(size) : count).map((length, index) => {
    const pool = BY_LENGTH[length];
    return pool[(3 * turn + index) % pool.length];
  });
}

/** How many of the made-up words a square has ample room for. */
export function roomFor(size: number): number {
  return Math.max(2, Math.floor((CROWDING * size * size) / longest(size, 5)));
}

/** As many words as are wanted, all different even when read backwards. A longer list starts with the shorter one. */
export function madeUpWords(size: number, count: number): string[] {
  const { length: base } = CONSONANTS;
  return Array.from({ length: count }, (_, index) => {
    const [low, high] = [index % base, Math.floor(index / base)];
    const tail = [low, low + high + 1, 3 * low + 2 * high + 5, 5 * low + high + 9].map((at) => CONSONANTS[at % base]);
    return ['YUOIA'[index % 5], ...tail].slice(0, longest(size, 5)).join('');
  });
}
