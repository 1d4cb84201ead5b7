// A plain solver that follows any rules, written apart from ours, with a hook at each place where a student's goes wrong.
const WAYS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1], S: [1, 0], SW: [1, -1], W: [0, -1], NW: [-1, -1] };
const mod = (a, b) => ((a % b) + b) % b;

const CORRECT = {
  wraps: (puzzle) => puzzle.wrap,
  ways: (rules) => Object.keys(rules.directions),
  /** What is read in a cell outside the grid, if the puzzle does not wrap. */
  outside: () => undefined,
  compared: (word) => word,
  folded: (text) => text.toUpperCase(),
  pick: (found) => found[0],
  answer: (fields) => fields,
  line: (text) => text,
};

function places(puzzle, word, rules, m, previous) {
  const grid = puzzle.grid.map(m.folded);
  const [R, C] = [grid.length, grid[0].length];
  const found = [];
  for (let cell = 0; cell < R * C; cell++) {
    const [row, col] = [Math.floor(cell / C), cell % C];
    if (grid[row][col] !== word[0]) continue;
    for (const way of m.ways(rules)) {
      const cellAt = (i) => [row + i * WAYS[way][0], col + i * WAYS[way][1]];
      const seen = new Set();
      const matches = (letter, i) => {
        const [r, c] = cellAt(i);
        if (!m.wraps(puzzle)) return (grid[r]?.[c] ?? m.outside(grid, r, c, previous)) === letter;
        const key = mod(r, R) * C + mod(c, C);
        return !seen.has(key) && seen.add(key) && grid[mod(r, R)][mod(c, C)] === letter;
      };
      const [endRow, endCol] = cellAt(word.length - 1);
      if ([...m.compared(word)].every(matches))
        found.push({ row, col, endRow: mod(endRow, R), endCol: mod(endCol, C), direction: rules.directions[way] });
    }
  }
  return found;
}

/** The output for the puzzles of one input. */
export function solveBy(rules, puzzles, mutation = {}) {
  const m = { ...CORRECT, first: rules.first, ...mutation };
  const lineFor = (puzzle, word, previous) => {
    const place = m.pick(places(puzzle, m.folded(word), rules, m, previous));
    const fields = { word, ...(place && m.answer(place)) };
    const template = place ? rules.answer : rules.missing;
    const value = (_, name) => (typeof fields[name] === 'number' ? fields[name] + m.first : fields[name]);
    return template ? `${m.line(template.replace(/\{(\w+)\}/g, value))}\n` : '';
  };
  return puzzles
    .map((puzzle, at) => puzzle.words.map((word) => lineFor(puzzle, word, puzzles[at - 1])).join(''))
    .join('\n');
}

export const ALL_WAYS = Object.keys(WAYS);
