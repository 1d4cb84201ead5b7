// What each language does with its letters. Capitals come from `Intl`, and the rest from the table here.

/** What decides when two letters are the same one. */
export interface Spelling {
  /** A canonical BCP 47 tag, as `languageTag` gives. */
  readonly language?: string;
  readonly ignoreAccents?: boolean;
}

export interface LanguageRules {
  /** Letters of the alphabet in their own right, which keep their marks when accents are ignored. */
  readonly own?: string;
  /** What other letters become when accents are ignored, where that is not the bare letter. */
  readonly folds?: Readonly<Record<string, string>>;
  /** Capitals have no marks, whether or not accents are ignored. */
  readonly bareCapitals?: RegExp;
}

const NORWEGIAN: LanguageRules = { own: 'Æ Ø Å' };
const SERBO_CROATIAN: LanguageRules = { own: 'Č Ć Đ Š Ž' };

const RULES: Readonly<Record<string, LanguageRules>> = {
  az: { own: 'Ç Ğ İ Ö Ş Ü' },
  be: { own: 'Ё Й Ў' },
  bg: { own: 'Й' },
  bs: SERBO_CROATIAN,
  cs: { own: 'Č Ď Ň Ř Š Ť Ž' },
  da: NORWEGIAN,
  de: { folds: { Ä: 'AE', Ö: 'OE', Ü: 'UE' } },
  el: { bareCapitals: /^\p{Script=Greek}/u },
  eo: { own: 'Ĉ Ĝ Ĥ Ĵ Ŝ Ŭ' },
  es: { own: 'Ñ' },
  et: { own: 'Š Ž Õ Ä Ö Ü' },
  eu: { own: 'Ñ' },
  fi: { own: 'Å Ä Ö' },
  fil: { own: 'Ñ' },
  fo: { own: 'Á Í Ó Ú Ý Æ Ø' },
  gl: { own: 'Ñ' },
  hr: SERBO_CROATIAN,
  hu: { own: 'Ö Ü', folds: { Ő: 'Ö', Ű: 'Ü' } },
  is: { own: 'Á É Í Ó Ú Ý Æ Ö' },
  kk: { own: 'Ё Й' },
  ky: { own: 'Ё Й' },
  lt: { own: 'Ą Č Ę Ė Į Š Ų Ū Ž' },
  lv: { own: 'Ā Č Ē Ģ Ī Ķ Ļ Ņ Š Ū Ž' },
  mk: { own: 'Ѓ Ќ' },
  mn: { own: 'Ё Й' },
  mt: { own: 'Ċ Ġ Ħ Ż' },
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  pl: { own: 'Ą Ć Ę Ł Ń Ó Ś Ź Ż' },
  ro: { own: 'Ă Â Î Ș Ț', folds: { Ş: 'Ș', Ţ: 'Ț' } },
  ru: { own: 'Й' },
  sk: { own: 'Ä Č Ď Ľ Ň Ô Š Ť Ž' },
  sl: { own: 'Č Š Ž' },
  sq: { own: 'Ç Ë' },
  sr: SERBO_CROATIAN,
  sv: { own: 'Å Ä Ö' },
  tr: { own: 'Ç Ğ İ Ö Ş Ü', folds: { Î: 'İ' } },
  uk: { own: 'Ї Й' },
  vi: { own: 'Ă Â Đ Ê Ô Ơ Ư' },
};

const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e900}-\u{1e95f}]/u;

/** In place of a tag: no language's spelling, and no list of offensive words. */
export const NO_LANGUAGE = 'none';

/** `pt` for `pt-BR`. */
export function baseLanguage(tag: string): string {
  return tag.split('-', 1)[0];
}

export function spellingRules({ language }: Spelling): LanguageRules {
  return RULES[baseLanguage(language ?? '')] ?? {};
}

/** The canonical form of a tag such as `pt-br`, or of a locale such as `pt_BR.UTF-8`, if it names a language. */
export function languageTag(text: string): string | undefined {
  try {
    const locale = new Intl.Locale(
      text
        .trim()
        .replace(/[.@].*/, '')
        .replaceAll('_', '-'),
    );
    // The names take long to load, and most languages are known by their usual script.
    const isKnown =
      new Intl.Locale(locale.language).maximize().script ??
      new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(locale.language);
    return isKnown ? locale.baseName : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a to z have their English capitals, on which every short cut for ASCII rests. In Turkish, i has İ. */
export function hasPlainCapitals({ language }: Spelling): boolean {
  return language === undefined || 'i'.toLocaleUpperCase(language) === 'I';
}

/** A tag as `languageTag` gives it, or `NO_LANGUAGE`. */
export function languageChoice(text: string): string | undefined {
  return text.trim().toLowerCase() === NO_LANGUAGE ? NO_LANGUAGE : languageTag(text);
}

/**
 * Which of several languages sets the spelling: the first. English has no marks to lose, so it gives way to the next
 * unless that would respell its words.
 */
export function spellingLanguage(tags: readonly string[] = []): string | undefined {
  const [first, next] = tags.filter((tag) => tag !== NO_LANGUAGE);
  return next && baseLanguage(first) === 'en' && hasPlainCapitals({ language: next }) ? next : first;
}

/** Whether most of these words are in a script that runs from right to left. */
export function isRightToLeft(words: readonly string[]): boolean {
  return 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length > words.length;
}
