// PowerShell hands `a,b` to an npm package's command as the one argument `a b`.
import { expect, test } from 'vitest';
import { scratch } from '../support/command.js';

const POWERSHELL = { env: { PSModulePath: 'Modules' } };
const FILES = {
  'words.txt': 'año\npear\nplum\n',
  'my mask.txt': '########\n'.repeat(8),
  'mask.txt': '#######\n'.repeat(7),
};
const GENERATE = ['generate', 'words.txt', '--count', '2', '--seed', '1', '--format', 'json'];

test.each([
  ['--shape', 'heart,star'],
  ['--shape', 'mask.txt,star'],
  ['--language', 'es,de'],
  ['--directions', 'E,S'],
])('%s %s is the same without its commas', async (flag, value) => {
  const folder = scratch(FILES);
  const typed = await folder.run([...GENERATE, flag, value]);
  expect(typed.status).toBe(0);
  expect((await folder.run([...GENERATE, flag, value.replace(',', ' ')], POWERSHELL)).stdout).toBe(typed.stdout);
});

test("a shape's file may have a space in its name", async () => {
  const { stdout } = await scratch(FILES).run([...GENERATE, '--shape', 'my mask.txt,star'], POWERSHELL);
  expect(JSON.parse(stdout.split('\n')[0]).grid).toHaveLength(8);
});

test('a sweep is read without its commas', async () => {
  const { stdout } = await scratch().run(['bench', '--sweep', 'words=2 3', '--runs', '1', '--format', 'json']);
  expect(JSON.parse(stdout).sweep.values).toEqual([2, 3]);
});

test('secret words that may have lost their commas are refused, and both remedies work', async () => {
  const folder = scratch(FILES);
  const hide = (value) => folder.run([...GENERATE, '--secret', value], POWERSHELL);
  const secretsOf = ({ stdout }) =>
    JSON.parse(stdout.split('\n')[0]).words.flatMap(({ word, secret }) => (secret ? word : []));
  expect(await hide('cat dog')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('write "cat,dog" for words, or "cat dog," for a phrase'),
  });
  expect(secretsOf(await hide('cat,dog'))).toEqual(['CAT', 'DOG']);
  expect(secretsOf(await hide('cat dog,'))).toEqual(['CATDOG']);
});

test.each([
  [['my lists" --out book.pdf'], 'the name my lists ran on past its closing quote; remove the \\ before'],
  [['words.txt', '--out', "'book.pdf'"], "the name 'book.pdf' has kept its single quotes"],
])('a quote that the shell left in %s is explained', async (args, message) => {
  const folder = scratch(FILES);
  expect(await folder.run(['book', ...args], POWERSHELL)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
