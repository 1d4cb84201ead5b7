// The packages that most runs never need, each loaded on first use. The core's functions are synchronous, so this
// takes `require`, and each name is written out so that a bundler can follow it. build.mjs says how they are shipped.

type Ratings = { readonly cuss: Readonly<Record<string, number>> };

export const jschardet = (): typeof import('jschardet') => require('jschardet');
export const iconv = (): typeof import('iconv-lite') => require('iconv-lite');
export const fontkit = (): typeof import('fontkit') => require('fontkit');
export const papaparse = (): typeof import('papaparse') => require('papaparse');
export const entities = (): typeof import('entities/decode') => require('entities/decode');
export const stringWidth = (): typeof import('string-width') => require('string-width');
export const naughtyWords = (): Readonly<Record<string, readonly string[]>> => require('naughty-words');

/** By language. */
export const cuss: Readonly<Record<string, () => readonly Ratings[]>> = {
  ar: () => [require('cuss/ar-latn')],
  en: () => [require('cuss')],
  es: () => [require('cuss/es')],
  fr: () => [require('cuss/fr')],
  it: () => [require('cuss/it')],
  pt: () => [require('cuss/pt'), require('cuss/pt-pt')],
};
