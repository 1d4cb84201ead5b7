// The built core, bundled as its user would from an install that has nothing else in it.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import * as core from '../../src/index.js';
import { has } from '../grade/support.js';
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

function bundle(options) {
  const folder = scratch({
    'use.js': `import * as core from 'wordsearch-batch'; console.log(JSON.stringify((${use})(core)));`,
  });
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

test.runIf(has('the browser bundle', 'chromium'))('a browser bundle runs in Chromium', async () => {
  const path = bundle({ platform: 'browser' });
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  const browser = await chromium.launch({ executablePath: which.sync('chromium'), args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const printed = new Promise((resolve, reject) => page.on('console', resolve).on('pageerror', reject));
  await page.addScriptTag({ path });
  expect(JSON.parse((await printed).text())).toEqual(expected);
});
