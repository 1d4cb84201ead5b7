import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decode, decodeBytes } from '../../src/text/decode.js';

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'];

test.each(UNICODE)('%s is read with or without its mark, whatever encoding is named', (name) => {
  for (const text of ['café\npear\n', 'кот\nсобака\n', 'É;B;B;E\nU;L;S;C\n']) {
    for (const addBOM of [true, false]) {
      const bytes = iconv.encode(text, name, { addBOM });
      expect(decodeBytes(bytes)).toEqual({ text });
      expect(decodeBytes(bytes, 'koi8-r').text).toBe(text);
    }
  }
});

test.each(['é', 'café', 'BMW\nCitroën\n', 'OTTO\nZoë\n', `${'pear\n'.repeat(50_000)}café\n`].map((text) => [text]))(
  'Windows-1252 is a guess, however short, long or like a signature: %#',
  (text) => expect(decodeBytes(iconv.encode(text, 'windows-1252'))).toEqual({ text, guess: 'Windows-1252' }),
);

test.each([
  ['gbk', '苹果\n'],
  ['utf-16le', 'собака'],
  ['utf-16be', 'น้ำ\nน้ำ\n'],
])('%s is read when it is named', (encoding, text) => {
  expect(decode(iconv.encode(text, encoding), { encoding })).toBe(text);
});

test.each([
  ['windows-1251', 'кошка\nсобака\n', 'Windows-1251'],
  ['gbk', '苹果\n香蕉\n', 'GB18030'],
])('%s that is not named is refused, not read as Western letters', (encoding, text, name) => {
  expect(() => decode(iconv.encode(text, encoding), {})).toThrow(new RegExp(`may be ${name}.*\`encoding\``));
});

test('decoding alone tidies nothing', () => {
  const text = 'a\u00a0e\u0301\r\n\x1b[1m\0';
  expect(decodeBytes(Buffer.from(text)).text).toBe(text);
});

test.each([
  ['a PDF', '%PDF-1.7\n', {}, { code: 'bad-encoding' }],
  ['control codes', '\x01\xe9\x02\x80', {}, { code: 'bad-encoding' }],
  ['damaged UTF-8', '\xef\xbb\xbfpear\ncaf\xe9\n', {}, { code: 'bad-encoding', line: 2 }],
  ['an unknown name', 'pear', { encoding: 'klingon' }, { code: 'bad-option', values: { option: 'encoding' } }],
])('%s is refused with a code', (_, bytes, options, error) => {
  expect(() => decode(Buffer.from(bytes, 'latin1'), options)).toThrow(expect.objectContaining(error));
});
