// Small helpers for the text of messages and reports.

/** Control codes, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu;
const LONGEST_QUOTE = 40;
const HALF_A_PAIR = /\p{Surrogate}$/u;

/** 1234567 as `1,234,567`, without the start-up cost of Intl. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 word`, `2,000 words`. */
export function plural(count: number, noun: string, nouns: string = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : nouns}`;
}

/** A user's text in quotation marks, cut short if it would swamp the message. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(HALF_A_PAIR, '')}…` : text}"`;
}

/** Any value at all, briefly. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return value.length === 0 ? 'an empty array' : 'an array';
  if (typeof value === 'object') return value === null ? 'null' : 'an object';
  return ['function', 'symbol', 'bigint'].includes(typeof value) ? `a ${typeof value}` : String(value);
}

/** The text on one line, with each control code written out as `\x1b` or `\u202e`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (sign) => {
    const hex = sign.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex}`;
  });
}

/** `a, b and c`, or as a disjunction `a, b or c`. `Intl` would take longer to load than a small job. */
export function listed(items: Iterable<string>, type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  const all = [...items];
  const last = all.pop() ?? '';
  return all.length > 0 ? `${all.join(', ')} ${type === 'conjunction' ? 'and' : 'or'} ${last}` : last;
}

/** `a, b and 7 more`. */
export function firstFew(items: readonly string[], most: number): string {
  return listed(items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items);
}

/** Text on one line, in composed form. */
export function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}
