// A plain solver written from the rules, with a hook at each place where a student's goes wrong.
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
const lcm = (a, b) => (a * b) / gcd(a, b);
const mod = (a, b) => ((a % b) + b) % b;
const WAYS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1], S: [1, 0], SW: [1, -1], W: [0, -1], NW: [-1, -1] };
const inside = (p, r, c) => r >= 0 && r < p.R && c >= 0 && c < p.C;
const cycle = (p, dr, dc) => (dr === 0 ? p.C : dc === 0 ? p.R : lcm(p.R, p.C));

const CORRECT = {
  size: (text) => Number(text),
  ways: Object.values(WAYS),
  starts: (p, word) => p.cells.filter(([r, c]) => p.grid[r][c] === word[0]),
  waysFrom: (ways) => ways,
  longest: cycle,
  letter: (p, r, c) => p.grid[mod(r, p.R)][mod(c, p.C)],
  compared: (word) => word,
  skips: () => false,
  line: (r, c) => `${r} ${c}`,
  pick: (lines) => lines[0] ?? 'NOT FOUND',
  words: (words) => words,
  output: (lines) => lines,
  zigzags: false,
};

export function solve(input, mutation = {}) {
  const m = { ...CORRECT, ...mutation };
  const lines = input.trim().split('\n');
  const [R, C] = [m.size(lines[0]), m.size(lines[1])];
  const cells = Array.from({ length: R * C }, (_, cell) => [Math.floor(cell / C), cell % C]);
  const p = { R, C, cells, grid: lines.slice(2, 2 + R), words: lines.slice(3 + R) };
  const bendsFrom = (r, c, word) =>
    m.letter(p, r, c) === word[0] &&
    (word.length === 1 || m.ways.some(([dr, dc]) => bendsFrom(r + dr, c + dc, word.slice(1))));
  const answer = (word) => {
    if (m.zigzags && word.length < 10)
      return m.pick(p.cells.filter(([r, c]) => bendsFrom(r, c, word)).map(([r, c]) => m.line(r, c)));
    const found = [];
    for (const [r, c] of m.skips(word, p) ? [] : m.starts(p, word)) {
      for (const [dr, dc] of m.waysFrom(m.ways, p, word, r, c)) {
        const spelled = [...m.compared(word)].every(
          (letter, i) => m.letter(p, r + i * dr, c + i * dc, dr, dc) === letter,
        );
        if (spelled && word.length <= m.longest(p, dr, dc)) found.push(m.line(r, c, dr, dc, word, p));
      }
    }
    return m.pick(found);
  };
  return `${m.output(m.words(p.words).map(answer)).join('\n')}\n`;
}

const wrapsIf = (allowed) => ({
  letter: (p, r, c, dr, dc) => (inside(p, r, c) || allowed(p, r, c, dr, dc) ? CORRECT.letter(p, r, c) : undefined),
});
const diagonalsUpTo = (most) => ({
  longest: (p, dr, dc) => (dr && dc ? Math.min(most(p), lcm(p.R, p.C)) : cycle(p, dr, dc)),
});
const without = (...names) => ({
  ways: Object.keys(WAYS).flatMap((name) => (names.includes(name) ? [] : [WAYS[name]])),
});
const startsWhere = (keep) => ({ starts: (p, word) => CORRECT.starts(p, word).filter(([r, c]) => keep(p, r, c)) });
const crash = () => {
  throw new Error('crash');
};
const noWrap = wrapsIf(() => false);
const oneBased = { line: (r, c) => `${r + 1} ${c + 1}` };
const prompts = { output: (lines) => ['Enter the grid:', ...lines] };

const firstLetters = (count) => ({ compared: (word) => word.slice(0, count), longest: () => Infinity });
const last = { pick: (lines) => lines.at(-1) ?? 'NOT FOUND' };

export const THREE_LETTERS = firstLetters(3);

/** Programs that do not search for the word. */
export const SHORTCUTS = {
  'the first letter': firstLetters(1),
  'the last place of the first letter': { ...firstLetters(1), ...last },
  'the first two letters': firstLetters(2),
  'the first two letters, unwrapped': { ...firstLetters(2), ...noWrap },
  '0 0': { pick: () => '0 0' },
  '1 1': { pick: () => '1 1' },
};

/** Each mistake, and exactly the hints that it must earn. One that ends in ? is true, but chance may hide it. */
export const MUTANTS = {
  'never wraps': [noWrap, 'no-wrap'],
  'counts from 1': [oneBased, 'one-based'],
  'prints the column first': [{ line: (r, c) => `${c} ${r}` }, 'swapped'],
  'counts from 1, column first': [{ line: (r, c) => `${c + 1} ${r + 1}` }, 'one-based', 'swapped'],
  'reuses cells': [{ longest: () => Infinity }, 'reuses-cells'],
  'allows one letter too many': [{ longest: (...way) => cycle(...way) + 1 }, 'reuses-cells'],
  'rejects only a word that ends on its start': [
    { longest: () => Infinity, skips: (word, p) => [p.R, p.C, lcm(p.R, p.C)].includes(word.length - 1) },
    'reuses-cells',
  ],
  'bounds every word by the cell count': [{ longest: (p) => p.R * p.C }, 'reuses-cells'],
  'bounds every word by the lcm': [{ longest: (p) => lcm(p.R, p.C) }, 'reuses-cells'],
  'bounds diagonals by the cell count': [
    { longest: (p, dr, dc) => (dr && dc ? p.R * p.C : cycle(p, dr, dc)) },
    'reuses-cells',
  ],
  'bounds every word by the longer side': [{ longest: (p) => Math.max(p.R, p.C) }, 'reuses-cells', 'short-diagonals'],
  'cuts diagonals at the shorter side': [diagonalsUpTo((p) => Math.min(p.R, p.C)), 'short-diagonals'],
  'cuts diagonals at the longer side': [diagonalsUpTo((p) => Math.max(p.R, p.C)), 'short-diagonals'],
  'cuts diagonals at the sum of the sides': [diagonalsUpTo((p) => p.R + p.C), 'short-diagonals'],
  ...Object.fromEntries(Object.keys(WAYS).map((name) => [`never reads ${name}`, [without(name), 'missing-direction']])),
  'never reads diagonals': [without('NE', 'SE', 'SW', 'NW'), 'missing-direction'],
  'never reads backwards': [without('N', 'SW', 'W', 'NW'), 'missing-direction'],
  'prompts on a line of its own': [prompts, 'extra-output'],
  'prompts on the line of the first answer': [
    { output: (lines) => lines.with(0, `Rows: ${lines[0]}`) },
    'extra-output',
  ],
  'never wraps, and counts from 1': [{ ...noWrap, ...oneBased }, 'no-wrap', 'one-based'],
  'never wraps, nor reads up': [{ ...noWrap, ...without('N') }, 'no-wrap', 'missing-direction'],
  'never wraps, and prompts': [{ ...noWrap, ...prompts }, 'no-wrap', 'extra-output'],

  zigzags: [{ zigzags: true }, 'reuses-cells?', 'zigzag'],
  'zigzags, and never wraps': [{ zigzags: true, ...noWrap }, 'no-wrap?', 'reuses-cells?', 'zigzag'],
  'compares three letters': [THREE_LETTERS],
  'keeps one position for each letter': [{ starts: (p, word) => CORRECT.starts(p, word).slice(-1) }],
  'gives up after the first candidate cell': [{ starts: (p, word) => CORRECT.starts(p, word).slice(0, 1) }],
  'gives up after the first promising direction': [
    {
      waysFrom: (ways, p, word, r, c) =>
        ways.filter(([dr, dc]) => !word[1] || CORRECT.letter(p, r + dr, c + dc) === word[1]).slice(0, 1),
    },
  ],
  'misses one-letter words': [{ skips: (word) => word.length === 1 }, 'one-letter'],
  'misses two-letter words': [{ skips: (word) => word.length === 2 }],
  'misses words of over 100 letters': [{ skips: (word) => word.length > 100 }, 'short-diagonals'],
  'crashes on a first letter that is not in the grid': [
    { skips: (word, p) => !p.grid.join('').includes(word[0]) && crash() },
  ],
  'crashes on a later letter that is not in the grid': [
    { skips: (word, p) => word.length > 1 && !p.grid.join('').includes(word.at(-1)) && crash() },
  ],
  'misses a word whose prefix is listed': [
    { skips: (word, p) => p.words.some((other) => other !== word && word.startsWith(other)) },
  ],
  'misses a word that is a prefix': [
    { skips: (word, p) => p.words.some((other) => other !== word && other.startsWith(word)) },
  ],
  'misses a word that is a suffix': [
    { skips: (word, p) => p.words.some((other) => other !== word && other.endsWith(word)) },
  ],
  'reads sizes of one digit': [{ size: (text) => Number(text[0]) }],
  'reads sizes of two digits': [{ size: (text) => Number(text.slice(0, 2)) }],
  'has room for 100 words': [{ words: (words) => words.slice(0, 100) }],
  'answers a repeated word once': [{ words: (words) => [...new Set(words)] }],
  'answers in alphabetical order': [{ words: (words) => words.toSorted() }],
  'prints every start': [{ pick: (lines) => [...new Set(lines)].join('\n') || 'NOT FOUND' }, 'every-occurrence'],
  'prints every start in every direction': [{ pick: (lines) => lines.join('\n') || 'NOT FOUND' }, 'every-occurrence'],
  'prints nothing for an absent word': [{ pick: (lines) => lines[0] ?? '' }],
  'prints the end of the word': [
    { line: (r, c, dr, dc, { length }, p) => `${mod(r + (length - 1) * dr, p.R)} ${mod(c + (length - 1) * dc, p.C)}` },
  ],
  'answers an empty word first': [{ output: (lines) => ['0 0', ...lines.slice(0, -1)] }, 'one-late'],
  'prints a comma': [{ line: (r, c) => `${r},${c}` }],
  'prints only NOT FOUND': [{ pick: () => 'NOT FOUND' }],
  'prints only 0 0': [{ pick: () => '0 0' }],
  'ignores the last letter': [{ compared: (word) => word.slice(0, -1) }],
  'compares only 255 letters': [{ compared: (word) => word.slice(0, 255) }],
  'also stands still': [{ ways: [...CORRECT.ways, [0, 0]] }, 'reuses-cells'],
  'stops one short of a full circle': [{ longest: (...way) => cycle(...way) - 1 }],
  'swaps the sides in the length rule': [{ longest: (p, dr, dc) => cycle(p, dc, dr) }, 'reuses-cells?'],
  'skips the first row': [startsWhere((_, r) => r > 0)],
  'skips the last row': [startsWhere((p, r) => r < p.R - 1)],
  'skips the first column': [startsWhere((_, __, c) => c > 0)],
  'skips the last column': [startsWhere((p, _, c) => c < p.C - 1)],
  'skips the last cell': [startsWhere((p, r, c) => r < p.R - 1 || c < p.C - 1)],
  'takes the grid for a square': [startsWhere((p, r, c) => Math.max(r, c) < Math.min(p.R, p.C))],
  'wraps only rows': [wrapsIf((p, r) => r >= 0 && r < p.R)],
  'wraps only columns': [wrapsIf((p, _, c) => c >= 0 && c < p.C)],
  'does not wrap diagonals': [wrapsIf((_, __, ___, dr, dc) => !dr || !dc)],
  'does not wrap at the top': [wrapsIf((_, r) => r >= 0)],
  'does not wrap at the bottom': [wrapsIf((p, r) => r < p.R)],
  'does not wrap at the left': [wrapsIf((_, __, c) => c >= 0)],
  'does not wrap at the right': [wrapsIf((p, _, c) => c < p.C)],
  'does not wrap two edges': [wrapsIf((p, r, c) => inside(p, r, 0) || inside(p, 0, c))],
  'runs on into the next row': [{ letter: (p, r, c) => p.grid.join('')[mod(r * p.C + c, p.R * p.C)] }],
  'wraps by the absolute remainder': [{ letter: (p, r, c) => p.grid[Math.abs(r) % p.R][Math.abs(c) % p.C] }],
  'stays at the edge': [
    { letter: (p, r, c) => p.grid[Math.max(0, Math.min(r, p.R - 1))][Math.max(0, Math.min(c, p.C - 1))] },
    'no-wrap?',
  ],
  'wraps only once': [wrapsIf((p, r, c) => r >= -p.R && r < 2 * p.R && c >= -p.C && c < 2 * p.C), 'short-diagonals'],
};
