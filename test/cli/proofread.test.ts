import { expect, test } from 'vitest';
import { inTurn, scratch } from '../support/command.js';

const classic = (rows, words) => `${[rows.length, rows[0].length, ...rows, words.length, ...words].join('\n')}\n`;
const SOUND = classic(['CATQ', 'QQQQ'], ['CAT']);

test('faults go to stdout in the order of the files, with status 1, and a bad file stops nothing', async () => {
  const files = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`all/${100 + index}.txt`, SOUND]));
  const { run } = scratch({
    ...files,
    'all/110.txt': classic(['CATQ', 'CATQ', 'CRAP'], ['CAT', 'DOG']),
    'all/150.txt': '2\n2\nAB\n',
    'all/190.txt': classic(['CATQ'], ['EMU']),
  });
  expect(await run(['proofread', 'all', '--no-wrap'])).toEqual({
    status: 1,
    stdout: `all/110.txt: repeated: "CAT" reads at 0,0 E, 1,0 E and 2,0 NE
all/110.txt: missing: "DOG" is not in the grid
all/110.txt: offensive: "CRAP" reads at 2,0 E
all/190.txt: missing: "EMU" is not in the grid
`,
    stderr: expect.stringMatching(/^all\/150.txt:\d: .*\n99 puzzles, 2 with faults, 1 failed in/),
  });
});

test('a warning is no fault', async () => {
  const { run } = scratch({ 'grid.txt': 'P L A T I N U M\nQ Q N I T Q Q Q\n', 'list.txt': 'tin\nplatinum\n' });
  expect(await run(['proofread', 'grid.txt', '--words', 'list.txt', '--quiet'])).toEqual({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^warning: grid.txt: nested: "tin" .* "platinum"\n$/),
  });
});

test('an offensive word across an edge is a fault only with --wrap', async () => {
  const { run } = scratch();
  const seen = await inTurn([[], ['--wrap'], ['--no-wrap']], async (flags) => {
    const { status, stdout, stderr } = await run(['proofread', ...flags], { input: classic(['APQDOGQCR'], ['DOG']) });
    return [status, (stdout + stderr).includes('CRAP')];
  });
  expect(seen).toEqual([
    [0, false],
    [1, true],
    [0, false],
  ]);
});

test('--language chooses the lists, and each puzzle of a stream is named', async () => {
  const { run } = scratch();
  const input = ['CATQQQQQQ', 'CATQMERDE'].map((row) => JSON.stringify({ grid: [row], words: ['CAT'] })).join('\n');
  expect((await run(['proofread', '--language', 'de'], { input })).status).toBe(0);
  expect((await run(['proofread', '--language', 'en,fr-CA'], { input })).stdout).toContain(
    '<stdin>: puzzle 2: offensive: "MERDE" reads at 0,4 E\n',
  );
});

test('a mild or obscure entry is a warning unless --strict, and a plain one or your own is a fault', async () => {
  const { run } = scratch({
    'mild.txt': classic(['CATQ', 'QQQQ', 'GODQ', 'QQQQ', 'KWAQ'], ['CAT']),
    'plain.txt': classic(['CATQ', 'QQQQ', 'SHIT'], ['CAT']),
    'own.list': 'kwa',
  });
  const statusOf = async (...args) => (await run(['proofread', '--no-wrap', ...args])).status;
  expect((await run(['proofread', 'mild.txt'])).stderr).toContain('"GOD" reads at 2,0 E, but is mild or obscure');
  expect(
    await inTurn(
      [['mild.txt'], ['mild.txt', '--strict'], ['mild.txt', '--offensive', 'own.list'], ['plain.txt']],
      (args) => statusOf(...args),
    ),
  ).toEqual([0, 1, 1, 1]);
});
