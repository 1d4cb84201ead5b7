import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spellWord } from '../../src/generate/accept.js';
import { compose } from '../../src/generate/compose.js';
import { generatePuzzle, NoRoomError } from '../../src/generate/generate.js';
import { Random } from '../../src/generate/random.js';
import { ratingOf } from '../../src/generate/rating.js';
import { DIFFICULTIES } from '../../src/generate/settings.js';
import { SHAPE_NAMES } from '../../src/generate/shapes.js';
import { sizeForLengths } from '../../src/generate/size.js';
import { generate } from '../../src/index.js';
import { DIRECTIONS } from '../../src/puzzle/directions.js';
import { makeGrid, rowTexts } from '../../src/puzzle/grid.js';
import { crossesEdge, directionOf } from '../../src/puzzle/place.js';
import { labelOf, spellingOf } from '../../src/puzzle/puzzle.js';
import { makeWords, wordLength } from '../../src/puzzle/words.js';
import { naive } from '../../src/solve/engines.js';
import { banning, ENGLISH, expectGuarantees, keyCells, leftovers, offensive } from './guarantees.js';

const comfortableSize = (words, settings = {}) =>
  sizeForLengths(
    words.map(({ length }) => length),
    settings,
  );

const square = (side) => ({ rows: side, cols: side });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const some = (count, seed, pool = ENGLISH) => new Random('words', seed).shuffle([...pool]).slice(0, count);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

function checked(words, options = {}, seed = 1) {
  const settings = { offensive, ...options };
  const generated = generatePuzzle(words, settings, seed);
  expectGuarantees(generated, settings);
  return generated;
}

function failure(words, options, seed = 1) {
  try {
    generatePuzzle(words, { offensive, ...options }, seed);
  } catch (error) {
    return error;
  }
  throw new Error('a puzzle was made');
}

describe('the guarantees', () => {
  test('hold for English words under any settings', () => {
    const settings = fc.record({
      difficulty: maybe(fc.constantFrom(...DIFFICULTIES)),
      directions: maybe(fc.subarray([...DIRECTIONS], { minLength: 1 })),
      wrap: fc.boolean(),
      shape: maybe(fc.constantFrom(...SHAPE_NAMES)),
      message: maybe(fc.constantFrom('Well done', 'Pass the glass to the class', 'Olé 2024')),
      secret: maybe(fc.constantFrom(['Grass'], ['tin', 'Platinum'])),
    });
    const property = fc.property(fc.integer({ min: 4, max: 25 }), settings, fc.nat(), (count, options, seed) => {
      const words = some(count, seed);
      const { puzzle } = checked(words, options, seed);
      expect(times(puzzle.words.count, (word) => spellingOf(puzzle, word))).toEqual(expect.arrayContaining(words));
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });

  test('hold in tiny grids of few letters, where words repeat, nest and read both ways', () => {
    const word = (minLength) => fc.string({ unit: fc.constantFrom(...'ABÇ'), minLength, maxLength: 5 });
    const side = fc.integer({ min: 1, max: 6 });
    const words = fc.uniqueArray(word(2), { minLength: 1, maxLength: 4 });
    let made = 0;
    const property = fc.property(
      words,
      side,
      side,
      fc.boolean(),
      fc.array(word(3), { maxLength: 2 }),
      fc.nat(),
      (list, rows, cols, wrap, banned, seed) => {
        const settings = { wrap, offensive: banning(banned) };
        const composed = compose(
          list.map((label) => spellWord(label)),
          { rows, cols },
          settings,
          seed,
          100_000,
        );
        if (!composed) return;
        made++;
        expectGuarantees(composed, settings);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 600 });
    expect(made).toBeGreaterThan(200);
  });

  test.each([
    ['palindromes', ['LEVEL', 'NOON', 'KAYAK', 'EYE', 'AA', 'RACECAR'], square(7)],
    ['words of two and three letters', ['AT', 'TO', 'HE', 'IN', 'ON', 'THE', 'TEA', 'SEE', 'ARE', 'ONE'], square(30)],
    ['words that hold offensive ones', ['GRASS', 'TITLE', 'PEACOCK', 'SCRAPE', 'HERO', 'CUCUMBER'], square(9)],
    ['a word whose ends spell something when joined', ['SPAS'], square(4)],
    ['one row', ['CAT', 'DOG'], { rows: 1, cols: 6 }],
    ['one column, wrapping', ['CAT', 'DOG'], { rows: 7, cols: 1, wrap: true }],
    ['the smallest square', ['AB', 'CD'], square(2)],
    ['a full square', ['CAT', 'DOG', 'EMU'], square(3)],
    ['the longest side', some(60, 1), { rows: 8, cols: 100 }],
    ['a mask', ['CAT', 'DOG', 'BIRD'], { shape: ['#####', '#...#', '#...#', '#####'] }],
    ['a message that holds a listed word', ['CAT', 'HORSE', 'RABBIT'], { message: 'I love my cat', ...square(12) }],
  ])('hold for %s', (_name, words, options) => {
    for (const seed of [1, 2, 3]) expect(checked(words, options, seed).places).toHaveLength(words.length);
  });

  test('a word inside another, forwards or backwards, has its own place and a warning', () => {
    expect(checked(['Tin', 'Platinum', 'Talp', 'Stop', 'Pots']).warnings).toEqual([
      '"Tin" also reads inside "Platinum"; the key gives its own place',
      '"Talp" also reads inside "Platinum"; the key gives its own place',
      '"Stop" also reads inside "Pots"; the key gives its own place',
      '"Pots" also reads inside "Stop"; the key gives its own place',
    ]);
  });

  test("a user's own list is kept out, however common its words", () => {
    for (const seed of [1, 2, 3])
      checked(some(10, seed), { ...square(25), offensive: banning(['the', 'tea', 'eee', 'ate']) }, seed);
  });

  test('a seed gives the same puzzle whatever was made before, and another seed another', () => {
    const rows = (seed) => rowTexts(checked(some(12, 1), {}, seed).puzzle.grid);
    const first = rows(7);
    checked(some(30, 2), square(14));
    expect(rows('7')).toEqual(first);
    expect(rows(8)).not.toEqual(first);
  });
});

describe('crowded grids', () => {
  const long = ENGLISH.filter(({ length }) => length >= 7);
  const lettered = (seed) => {
    for (const random = new Random(seed); ; ) {
      const words = [...new Set(times(30, () => random.pick(long)))];
      if (words.length === 30 && words.join('').length === 240) return words;
    }
  };

  test('thirty words of 240 letters fit 16×16 every time', () => {
    for (let seed = 0; seed < 12; seed++) expect(checked(lettered(seed), square(16), seed).places).toHaveLength(30);
  });

  test('they fit 15×15 too', () => {
    expect(checked(lettered(0), square(15), 0).places).toHaveLength(30);
  });

  test('a failure names a size that works, with the words that it would no longer reject', () => {
    const words = [
      ...some(
        40,
        1,
        ENGLISH.filter(({ length }) => length === 4),
      ),
      'RHINOCEROS',
    ];
    const error = failure(words, square(5));
    expect(error).toBeInstanceOf(NoRoomError);
    expect(error.message).toBe(`cannot fit 40 words in 5×5; \`size: ${error.works.rows}\` works`);
    expect(checked(words, error.works).places).toHaveLength(41);
  });

  test('a search that cannot succeed ends, and names a rectangle for a rectangle', () => {
    const error = failure(['ABC', 'DEF', 'GHI'], { rows: 2, cols: 3 });
    expect(error.message).toBe('cannot fit 3 words in 2×3; `rows: 3` `cols: 4` works');
  });

  test('a list too long for any grid is sent to `pick`', () => {
    const words = times(9000, (index) => `W${100_000 + index}`);
    expect(failure(words, {}).message).toMatch(/^cannot fit 9,000 words in any grid up to 100×100; .*`pick`$/);
  });
});

describe('words', () => {
  test('repeats are merged, and phrases lose their spaces but keep their label', () => {
    const { puzzle, warnings } = checked(['Ice cream', 'ICECREAM', 'T-Rex', 'ice-cream']);
    expect(times(puzzle.words.count, (word) => [spellingOf(puzzle, word), labelOf(puzzle, word)])).toEqual([
      ['ICECREAM', 'Ice cream'],
      ['TREX', 'T-Rex'],
    ]);
    expect(warnings).toEqual([]);
  });

  test('one letter or too many is rejected and the rest go on, unless all are required', () => {
    const words = ['A', 'Elephant', '?!', 'Cat'];
    expect(checked(words, square(4)).warnings).toEqual([
      '"A" has only one letter, but a word needs two; it was rejected',
      '"Elephant" is too long: it has 8 letters, and the 4×4 grid has room for 4; it was rejected',
      '"?!" has no letters, but a word needs two; it was rejected',
    ]);
    expect(failure(words, { ...square(4), requireAll: true }).message).toMatch(/^"A" has only one letter/);
    expect(failure(['A'], {}).message).toMatch(/^no word can be used/);
  });

  test('a word is too long if no allowed direction has room for it', () => {
    expect(checked(['Horse', 'Cat'], { rows: 3, cols: 8, directions: ['S'] }).warnings[0]).toMatch(/room for 3/);
  });

  test('secret words come last and are marked, even if the list has them', () => {
    const { puzzle } = checked(['Cat', 'Owl', 'Dog'], { secret: ['owl', 'Emu'] });
    expect(times(4, (word) => spellingOf(puzzle, word))).toEqual(['CAT', 'DOG', 'OWL', 'EMU']);
    expect([...puzzle.secret]).toEqual([2, 3]);
  });

  test.each([
    [{ rows: 0 }],
    [{ cols: 101 }],
    [{ rows: 2.5 }],
    [{ difficulty: 'x' }],
    [{ directions: [] }],
    [{ shape: 'x' }],
  ])('the settings %j are refused', (options) => expect(() => generate(['CAT'], options)).toThrow(/must be/));
});

describe('size', () => {
  test('a comfortable size leaves room, holds the longest word and keeps a side that is given', () => {
    expect(comfortableSize(times(20, () => 'SIXSIX'))).toEqual(square(15));
    expect(comfortableSize(['Hippopotamus'])).toEqual(square(12));
    expect(
      comfortableSize(
        times(20, () => 'SIXSIX'),
        { rows: 10 },
      ),
    ).toEqual({ rows: 10, cols: 20 });
    expect(
      comfortableSize(
        times(20, () => 'SIXSIX'),
        { shape: 'diamond' },
      ).rows,
    ).toBeGreaterThan(18);
  });

  test('a mask has its own size, or is stretched in proportion', () => {
    const shape = ['####', '#..#'];
    expect(comfortableSize(['CAT'], { shape })).toEqual({ rows: 2, cols: 4 });
    expect(rowTexts(checked(['CAT'], { shape, rows: 4 }).puzzle.grid)[3]).toMatch(/^\w\w\.{4}\w\w$/);
  });
});

describe('style', () => {
  const batch = (options) =>
    times(40, (seed) => generatePuzzle(some(16, seed), { offensive, ...square(15), ...options }, seed));
  const crossings = (puzzles) =>
    puzzles.reduce((sum, made) => sum + keyCells(made).flat().length - new Set(keyCells(made).flat()).size, 0);
  const directions = (puzzles) =>
    puzzles.flatMap(({ places }) => Array.from(places, (place) => DIRECTIONS[directionOf(place)]));

  test('each of the eight directions takes about an eighth of the words', () => {
    const all = directions(batch({}));
    for (const name of DIRECTIONS)
      expect(all.filter((each) => each === name).length / all.length).toBeCloseTo(1 / 8, 1.7);
  });

  test('difficulty adds directions and crossings', () => {
    const [easy, medium, hard, expert] = DIFFICULTIES.map((difficulty) => batch({ difficulty }));
    expect([easy, medium, hard].map((puzzles) => new Set(directions(puzzles)))).toEqual([
      new Set(['E', 'S']),
      new Set(['E', 'S', 'SE', 'NE']),
      new Set(DIRECTIONS),
    ]);
    const counts = [easy, medium, hard, expert].map(crossings);
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(counts[3]).toBeGreaterThan(5 * counts[0]);
  });

  test.each([undefined, ...DIFFICULTIES])(
    'at %s the outer rings are used, and few words lie side by side',
    (difficulty) => {
      const puzzles = batch({ difficulty });
      const isOuter = (cell) => [cell % 15, Math.floor(cell / 15)].some((index) => index < 2 || index > 12);
      const used = puzzles.flatMap((made) => [...new Set(keyCells(made).flat())]);
      const outer = used.filter(isOuter).length;
      expect(outer / 104 / ((used.length - outer) / 121)).toBeGreaterThan(0.8);
      const stacked = puzzles.flatMap((made) => {
        const across = keyCells(made).filter((cells) => Math.abs(cells[1] - cells[0]) === 1);
        return across.map(
          (cells) => cells.filter((cell) => across.flat().some((other) => Math.abs(other - cell) === 15)).length > 1,
        );
      });
      expect(stacked.filter(Boolean).length / stacked.length).toBeLessThan(0.35);
    },
  );

  test("each level's median rating is at least 15% above the last", () => {
    const medians = DIFFICULTIES.map(
      (difficulty) =>
        batch({ difficulty })
          .map(({ puzzle }) => puzzle.rating)
          .sort((a, b) => a - b)[20],
    );
    for (const level of [1, 2, 3]) expect(medians[level]).toBeGreaterThan(1.15 * medians[level - 1]);
  });

  test('a rating counts the looks from each first letter, in the passes up to half of the word’s own', () => {
    const grid = makeGrid(['CAX', 'AXC', 'TXX']);
    const puzzle = { grid, words: makeWords(['CAT'], grid.alphabet), wrap: false };
    // Across, 2 looks from the first C and 1 from the other. Down, half of 3 and 1.
    expect(ratingOf(puzzle, Int32Array.of(DIRECTIONS.indexOf('S')))).toBe(5);
  });

  test('expert plants false starts', () => {
    const starts = (difficulty) => {
      const { grid } = checked(['JUMPING', 'WALKWAY', 'BLAZING'], { ...square(15), difficulty }).puzzle;
      return [...naive.all({ grid, words: makeWords(['JUMP', 'WALK', 'BLAZ'], grid.alphabet), wrap: false })].map(
        ({ length }) => length,
      );
    };
    expect(starts('medium')).toEqual([1, 1, 1]);
    expect(Math.min(...starts('expert'))).toBeGreaterThan(2);
  });

  test('with wrap, some words do', () => {
    const { puzzle, places } = checked(some(16, 1), { wrap: true });
    expect(places.some((place, word) => crossesEdge(puzzle.grid, place, wordLength(puzzle.words, word)))).toBe(true);
  });
});

describe('filler', () => {
  test('follows the letter frequencies of English', () => {
    const filler = leftovers(checked(['QUIZ', 'JAZZ'], { ...square(100), offensive: banning([]) }));
    const share = (letter) => filler.filter((each) => each === letter).length / filler.length;
    for (const [letter, expected] of Object.entries({ E: 0.127, T: 0.091, A: 0.082, H: 0.061, M: 0.024, Z: 0.001 }))
      expect(Math.abs(share(letter) - expected)).toBeLessThan(0.012);
  });

  test.each([
    ['Cyrillic', ['кошка', 'собака', 'ёж', 'да']],
    ['Greek', ['γάτα', 'σκύλος', 'άλογο']],
    ['Hebrew', ['שלום', 'חתול']],
    ['Arabic', ['كتاب', 'قلم']],
    ['Devanagari', ['किताब', 'पानी', 'हाथी']],
    ['Thai', ['แมว', 'ช้าง']],
    ['Hangul', ['사과', '바나나']],
    ['Han', ['学校', '先生']],
    ['Armenian', ['այո']],
    ['Georgian', ['კატა', 'ძაღლი']],
  ])('is %s for such words', (script, words) => {
    const filler = leftovers(checked(words, square(12)));
    expect(filler.filter((letter) => !new RegExp(`^\\p{Script=${script}}`, 'u').test(letter))).toEqual([]);
    expect(new Set(filler).size).toBeGreaterThan(7);
  });

  test('is digits for numbers', () => {
    expect(leftovers(checked(['1066', '1492', '1969'], square(8))).join('')).toMatch(/^\d+$/);
  });

  test('holds every accented letter of the words, unless accents are ignored', () => {
    const words = ['Crème', 'Garçon', 'Straße', 'Niño', ...some(12, 1)];
    for (const seed of [1, 2, 3])
      expect(leftovers(checked(words, {}, seed))).toEqual(expect.arrayContaining([...'ÈÇßÑ']));
    expect(rowTexts(checked(['Crème', 'Niño'], { ignoreAccents: true }).puzzle.grid).join('')).toMatch(/^[A-Z]+$/);
  });
});

describe('a message', () => {
  const message = 'The quick brown fox jumps over the lazy dog and runs off into the woods';

  test('takes every leftover cell where the counts allow', () => {
    const words = some(
      14,
      1,
      ENGLISH.filter(({ length }) => length === 7),
    );
    for (const size of [{ rows: 10, cols: 15 }, {}])
      expect(leftovers(checked(words, { message, ...size })).join('')).toBe(message.replaceAll(' ', '').toUpperCase());
  });

  test('may be long', () => {
    checked(some(40, 1), { message: message.repeat(4) });
  });

  test('that has no room is a failure that names a size', () => {
    const error = failure(some(10, 1), { message, ...square(9) });
    expect(error.message).toMatch(/^cannot fit \d+ words and the message in 9×9; `size: \d+` works$/);
    checked(some(10, 1), { message, ...error.works });
  });
});
