// The published lists of offensive words: `naughty-words` (CC BY 4.0) and `cuss` (MIT).
import type { Offensive } from '../../generate/settings.js';
import { cuss, naughtyWords } from '../../packages.js';
import { listed } from '../../puzzle/phrasing.js';
import { baseLanguage, NO_LANGUAGE } from '../../puzzle/spelling.js';
import { plainEntries } from './plain-offences.js';

export const LANGUAGES: readonly string[] =
  'ar cs da de en eo es fa fi fil fr hi hu it ja kab ko nl no pl pt ru sv th tlh tr zh'.split(' ');

/** `cuss` rates a word 0 if it is seldom meant to offend, like "adult". */
const LEAST_RATING = 1;
const OTHER_SCRIPTS: readonly string[] = ['ar', 'fa', 'hi', 'ja', 'ko', 'ru', 'th', 'zh'];

const loaded: Map<string, Offensive> = new Map();

/** The name of the tag's list, if one is published. */
function listName(tag: string): string | undefined {
  const name = baseLanguage(tag).replace(/^n[bn]$/, 'no');
  return LANGUAGES.includes(name) ? name : undefined;
}

function listFor(language: string): Offensive {
  const rated = (cuss[language]?.() ?? []).flatMap((ratings) => Object.entries(ratings.cuss));
  const all = [
    ...naughtyWords()[language],
    ...(language === 'fr' ? naughtyWords()['fr-CA-u-sd-caqc'] : []),
    ...rated.filter(([, rating]) => rating >= LEAST_RATING).map(([word]) => word),
  ];
  return { all, plain: plainEntries(language, all) };
}

/** English, and whatever the lists hold in other scripts, which can only match a grid in that script. */
function usualList(): Offensive {
  const others = OTHER_SCRIPTS.flatMap((language) => naughtyWords()[language]);
  return withOwn(
    listFor('en'),
    others.filter((word) => !/[a-z0-9]/i.test(word)),
  );
}

/** With more words, which all count as plain. */
export function withOwn(published: Offensive, own: readonly string[]): Offensive {
  return own.length > 0 ? { all: published.all.concat(own), plain: published.plain.concat(own) } : published;
}

/**
 * The offensive words of these languages, or the usual ones if none has a list. `withUsual` adds those in any case.
 * `none` among the tags keeps them out. The same request gives the same arrays, which the checks prepare once.
 */
export function offensiveWords(tags: readonly string[] = [], withUsual: boolean = false): Offensive {
  const names = [...new Set(tags.flatMap((tag) => listName(tag) ?? []))];
  const hasUsual = !tags.includes(NO_LANGUAGE) && (withUsual || names.length === 0);
  const key = `${hasUsual} ${names}`;
  if (!loaded.has(key)) {
    const others = names.filter((name) => !(hasUsual && name === 'en'));
    const lists = [...(hasUsual ? [usualList()] : []), ...others.map(listFor)];
    loaded.set(key, { all: lists.flatMap(({ all }) => all), plain: lists.flatMap(({ plain }) => plain) });
  }
  return loaded.get(key) as Offensive;
}

/** What to say of those tags that have no list, if any. */
export function missingListNote(tags: readonly string[] = []): string | undefined {
  const lacking = tags.filter((tag) => tag !== NO_LANGUAGE && !listName(tag));
  return lacking.length > 0 ? `there is no published list of offensive words for ${listed(lacking)}` : undefined;
}
