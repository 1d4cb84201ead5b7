// Every sentence that a book or a page has of its own, in one language. The translations are model-written.
import { baseLanguage, languageTag } from '../../puzzle/spelling.js';
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import it from './it.json' with { type: 'json' };
import nl from './nl.json' with { type: 'json' };
import pt from './pt.json' with { type: 'json' };
import ru from './ru.json' with { type: 'json' };

/** A text with `{blanks}`, or one for each of the language's plural forms, which `{count}` chooses among. */
export type Template = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string });

export type PhraseName = Exclude<keyof typeof en, 'language'>;

/** Those of the playable page. None has plural forms, so that its script need only fill in the blanks. */
export type PagePhrase = Extract<PhraseName, `page${string}`>;

export type Wording = { readonly language: string } & Readonly<Record<PhraseName, Template>>;

export const ENGLISH: Wording = en;
export const WORDINGS: readonly Wording[] = [en, es, de, fr, it, pt, nl, ru];

export const BLANK_IN_TEMPLATE = /\{(\w+)\}/g;

export function builtInWording(tag: string): Wording | undefined {
  return WORDINGS.find(({ language }) => language === baseLanguage(tag));
}

/** The built-in wording that a user's word names, unless it is the name of a file. */
export function namedWording(name: string): Wording | undefined {
  return /\.(?:json|ya?ml)$/i.test(name) ? undefined : builtInWording(languageTag(name) ?? '');
}

export function isPagePhrase(name: string): name is PagePhrase {
  return name.startsWith('page');
}

export function isTranslation(wording: Wording): boolean {
  return wording !== ENGLISH && WORDINGS.includes(wording);
}

export function formsOf(template: Template): string[] {
  return typeof template === 'string' ? [template] : Object.values(template);
}

/** English comes last, so that the machine's own language never decides. Ours has no comma before "and". */
function localesOf({ language }: Wording): string[] {
  return language === 'en' ? ['en-GB'] : [language, 'en-GB'];
}

const counting: Map<string, { plurals: Intl.PluralRules; figures: Intl.NumberFormat }> = new Map();

function withCount(wording: Wording, template: Template, count: number): string {
  const { plurals, figures } = counting.get(wording.language) ?? {
    plurals: new Intl.PluralRules(localesOf(wording)),
    figures: new Intl.NumberFormat(localesOf(wording), { numberingSystem: 'latn' }),
  };
  counting.set(wording.language, { plurals, figures });
  const form = typeof template === 'string' ? template : (template[plurals.select(count)] ?? template.other);
  // Many fonts lack the narrow space that French puts between thousands.
  return form.replaceAll('{count}', figures.format(count).replace(/\s/g, '\u00a0'));
}

export function phrase(
  wording: Wording,
  name: PhraseName,
  values: { readonly count?: number; readonly [blank: string]: string | number | undefined } = {},
): string {
  const template = wording[name];
  const text = values.count === undefined ? formsOf(template)[0] : withCount(wording, template, values.count);
  return text.replace(BLANK_IN_TEMPLATE, (_, blank) => String(values[blank]));
}

/** `a, b and c`, or as a disjunction `a, b or c`. */
export function phraseList(
  wording: Wording,
  items: readonly string[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat(localesOf(wording), { type }).format(items);
}
