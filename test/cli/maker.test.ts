import { expect, test } from 'vitest';
import { scratch } from '../support/command.js';

test('the maker is written again over itself, but over no other file', async () => {
  const folder = scratch({ 'site/index.html': 'mine' });
  for (const _ of [1, 2]) expect(await folder.run(['maker', '--out', 'new/a.html'])).toMatchObject({ status: 0 });
  expect(folder.read('new/a.html')).toContain("default-src 'none'");
  expect(await folder.run(['maker', '--out', 'site/index.html'])).toMatchObject({ status: 2 });
  expect(folder.read('site/index.html')).toBe('mine');
});
