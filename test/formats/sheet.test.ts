import { expect, test } from 'vitest';
import { sheet } from '../../src/formats/write/sheet.js';
import { makePlace } from '../../src/puzzle/place.js';
import { packed } from '../support/puzzles.js';

test('the sheet is the key, the bare square, the centred square and the words, four a line', () => {
  const puzzle = packed(['CATX', 'OYZE', 'WNEH', 'QRS.'], ['cat', 'Cow', 'hen', 'he', 'c y'], false);
  const places = Int32Array.of(makePlace(0, 2), makePlace(0, 4), makePlace(11, 6), makePlace(11, 0), makePlace(0, 3));
  expect(sheet(puzzle, places, { width: 40, left: false })).toBe(`CAT is located at 1,1 oriented Forwards.
COW is located at 1,1 oriented Down.
HEN is located at 3,4 oriented Backwards.
HE is located at 3,4 oriented Up.
CY is located at 1,1 oriented Right & Down.
*** All words processed ***

C A T -
O Y - E
W N E H
- - - .

Random letters are being assigned to the empty cells.

                C A T X
                O Y Z E
                W N E H
                Q R S .

The hidden words are:

   CAT       COW       HEN        HE

   C Y
`);
});

test('wide letters keep their columns, secret words stay off the list, and control codes stay text', () => {
  const puzzle = { ...packed(['学校A', 'BCD'], ['学校', 'B\x1bC', 'CD'], false), secret: new Set([2]), message: 'a' };
  const text = sheet(puzzle, Int32Array.of(makePlace(0, 2), makePlace(3, 2), makePlace(4, 2)), {
    width: 40,
    left: true,
  });
  expect(text).toContain(
    '\n学 校 A\nB  C  D\n\nThe hidden words are:\n\n学校      B\\x1bC\n\nLook for 1 secret word too.\n',
  );
  expect(text).toContain('A message is spelled by the unused letters, row by row.');
});
