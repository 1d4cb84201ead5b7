// The built core, bundled as its user would from an install that has nothing else in it.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as print from '../../dist/lib/print.mjs';
import * as core from '../../src/index.js';
import { has } from '../grade/support.js';
import { launchChromium } from '../support/browser.js';
import { ROOT, scratch } from '../support/command.js';

/** Calls on every package that the core loads late. Its text goes into the bundle. */
function use({ check, format, generate, InputError, parse, solve }) {
  const text = '1\n4\nCAFÉ\n1\nÉFA\n';
  const codes = Array.from(text, (sign) => sign.charCodeAt(0));
  const utf16 = Uint8Array.from([0xff, 0xfe, ...codes.flatMap((code) => [code, 0])]);
  let refusal = '';
  try {
    parse(new Uint8Array(100));
  } catch (error) {
    refusal = error instanceof InputError && error.code;
  }
  return {
    refusal,
    answers: [text, Uint8Array.from(codes), utf16].map((input) => format(solve(parse(input)))),
    strict: parse('1\n2\nOX\n1\nOX\n', { strict: true }),
    named: parse(Uint8Array.from(codes), { encoding: 'windows-1251' }).grid,
    csv: parse('C,A,T\nD,O,G\n\nword,clue\ncat,"small, furry"\n').words,
    drawn: format(solve({ grid: ['猫犬', 'AB'], words: ['犬猫'] }), 'text'),
    checked: check(parse(text), '0 3\n').faultless,
    made: [undefined, ['fr', 'pt', 'ru']].map((languages) => generate(['pear', 'plum'], { seed: 1, languages })),
  };
}

function bundle(
  options,
  script = `import * as core from 'wordsearch-batch'; console.log(JSON.stringify((${use})(core)));`,
) {
  const folder = scratch({ 'use.js': script });
  for (const part of ['package.json', 'dist/lib'])
    cpSync(join(ROOT, part), folder.path(`node_modules/wordsearch-batch/${part}`), { recursive: true });
  const outfile = folder.path(options.format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
  const { warnings } = buildSync({ entryPoints: [folder.path('use.js')], bundle: true, outfile, ...options });
  expect(warnings).toEqual([]);
  rmSync(folder.path('node_modules'), { recursive: true });
  return outfile;
}

const expected = use(core);

test('what the bundles are compared with is right', () => {
  expect(expected).toMatchObject({
    refusal: 'bad-encoding',
    answers: ['0 3\n', '0 3\n', '0 3\n'],
    named: ['CAFЙ'],
    checked: true,
  });
});

test.each(['esm', 'cjs'])('a Node bundle in %s runs away from node_modules', (format) => {
  const printed = execFileSync(process.execPath, [bundle({ platform: 'node', format })], { encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual(expected);
});

test.each([
  ['solve', 100_000],
  ['solve, generate, format', 400_000],
])('importing only %s leaves the rest out, even unminified', (names, most) => {
  const script = `import { ${names} } from 'wordsearch-batch'; console.log(${names});`;
  expect(statSync(bundle({ platform: 'browser' }, script)).size).toBeLessThan(most);
});

/** What the bundle prints first, on a page whose policy allows these scripts. */
async function printedInChromium(path, allowed) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const printed = new Promise((resolve, reject) =>
    page.on('console', (message) => message.type() === 'log' && resolve(message.text())).on('pageerror', reject),
  );
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${allowed}">`;
  writeFileSync(`${path}.html`, `<meta charset="utf-8">${policy}<script src="${basename(path)}"></script>`);
  await page.goto(pathToFileURL(`${path}.html`).href);
  return printed;
}

describe.runIf(has('the browser bundle', 'chromium'))('in Chromium', () => {
  const ENOUGH = "file: 'wasm-unsafe-eval'";

  test('the core runs', async () => {
    expect(JSON.parse(await printedInChromium(bundle({ platform: 'browser' }), ENOUGH))).toEqual(expected);
  });

  test('a policy that forbids WebAssembly gets an error that says what to allow', async () => {
    const script = `import { InputError, solve } from 'wordsearch-batch';
      try { solve({ grid: ['CAT'], words: ['cat'] }); }
      catch (error) { console.log(error instanceof InputError, error.code, error.message); }`;
    const printed = await printedInChromium(bundle({ platform: 'browser' }, script), 'file:');
    expect(printed).toMatch(/^true no-webassembly .*add 'wasm-unsafe-eval' to script-src/);
  });

  test('pictures and books are as in Node', async () => {
    async function sizes({ makeBook, makePicture }) {
      const puzzle = { grid: ['CAT', 'XYZ'], words: ['cat'] };
      const pictures = await Promise.all(['svg', 'png', 'html'].map((format) => makePicture(puzzle, { format })));
      const { pdf, cover } = await makeBook([{ title: 'Pets', words: ['cat', 'dog'] }], { cover: true, seed: 1 });
      return [...pictures, pdf, cover].map(({ length }) => length).join();
    }
    const script = `import * as print from 'wordsearch-batch/print'; (${sizes})(print).then(console.log);`;
    expect(await printedInChromium(bundle({ platform: 'browser' }, script), ENOUGH)).toBe(await sizes(print));
  });
});
