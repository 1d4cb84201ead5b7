// The published lists of offensive words: `naughty-words` (CC BY 4.0) and `cuss` (MIT).
import type { Offensive } from '../../generate/settings.js';
import { cuss, naughtyWords } from '../../packages.js';
import { listed } from '../../puzzle/phrasing.js';
import { baseLanguage, NO_LANGUAGE } from '../../puzzle/spelling.js';

// Which entries of the published lists are plain obscenities and slurs. Neither list says: `cuss` rates ERO and KWA
// as it does the worst. This table is model-written, and no native speaker has checked it.

/** By language, the roots of its plain entries. A root of three letters matches only that exact word. */
const ROOTS: Readonly<Record<string, string>> = {
  de: 'arsch fick fotze hure kacke kanake neger nutte penis porno scheiß schlampe schwuchtel titten wichs',
  en: `anus arseh assh bastard beaner bitch blowjob bollock chinaman chink clit cock coon crap cum cumshot cunt
    dago darkie darky dick dildo dyke fag fags fagg fagot fellatio fuck fuk gangbang golliwog gook handjob honky injun
    jap japs jigaboo jizz kaffir kike kkk kyke masturbat milf nazi negro nigg orgasm orgy paki pedophil paedophil penis
    piss porn prick pussy raghead rape rapist retard rimjob semen shit slut spastic spic squaw tits titt towelhead
    tranny twat vagina vulva wank wetback whore wog wogs`,
  es: `cabrón cagar chingar coño cojones culo follar gilipollas joder mamada marica maricón mierda nazi pendejo polla
    puta puto semen tetas verga vulva zorra`,
  fr: 'bite bougnoul branl chier connard connasse couille encul foutre fuck merde nègre negro nique pédé putain pute salop shit',
  it: 'bastard cazz coglion culo fica figa frocio merda mignott minchia negro nigg pompin puttan sborr stronz troia',
  nl: 'eikel flikker hoer kanker klootzak kut lul neger neuk nikker shit slet',
  pt: 'boceta bosta buceta bunda cacete cagar caralho cona cuzão foda fode fuder merda pênis porra puta veado viado xota',
};
const SHORTEST_ROOT = 4;
const SHORT_LATIN = /^\p{Script=Latin}{1,3}$/u;

/** In a language with no roots listed, every entry counts as plain unless it is shorter than this. */
function plainEntries(language: string, entries: readonly string[]): string[] {
  const roots = ROOTS[language]?.split(/\s+/);
  if (!roots) return entries.filter((entry) => !SHORT_LATIN.test(entry));
  const plain = new RegExp(roots.map((root) => (root.length < SHORTEST_ROOT ? `^${root}$` : root)).join('|'), 'i');
  return entries.filter((entry) => plain.test(entry));
}

export const LISTED_LANGUAGES: readonly string[] =
  'ar cs da de en eo es fa fi fil fr hi hu it ja kab ko nl no pl pt ru sv th tlh tr zh'.split(' ');

/** `cuss` rates a word 0 if it is seldom meant to offend, like "adult". */
const LEAST_RATING = 1;
const OTHER_SCRIPTS: readonly string[] = ['ar', 'fa', 'hi', 'ja', 'ko', 'ru', 'th', 'zh'];

/** Russian, the other language with a wording, is among the other scripts. */
const LATIN_WORDINGS: readonly string[] = ['es', 'de', 'fr', 'it', 'pt', 'nl'];

let anyLanguage: Offensive | undefined;
const loaded: Map<string, Offensive> = new Map();

/** The name of the tag's list, if one is published. */
function listName(tag: string): string | undefined {
  const name = baseLanguage(tag).replace(/^n[bn]$/, 'no');
  return LISTED_LANGUAGES.includes(name) ? name : undefined;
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

/**
 * What a new grid must not spell. English is always among it. With no language, the words may be in any that we have a
 * wording for, so the plain entries of those count too. They count as mild, so that a listed BITE draws no warning.
 */
export function wordsToKeepOut(tags: readonly string[] = []): Offensive {
  const named = offensiveWords(tags, true);
  if (tags.length > 0) return named;
  anyLanguage ??= { ...named, all: named.all.concat(LATIN_WORDINGS.flatMap((language) => listFor(language).plain)) };
  return anyLanguage;
}

/** What to say of those tags that have no list, if any. */
export function missingListNote(tags: readonly string[] = []): string | undefined {
  const lacking = tags.filter((tag) => tag !== NO_LANGUAGE && !listName(tag));
  return lacking.length > 0 ? `there is no published list of offensive words for ${listed(lacking)}` : undefined;
}
