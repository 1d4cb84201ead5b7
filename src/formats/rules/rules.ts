// The rules of a solver assignment, as plain data: how words may lie, and how a puzzle and an answer are written.
import { DIRECTIONS, type Direction, type DirectionName } from '../../puzzle/directions.js';

export const RULE_CASES = ['upper', 'lower', 'mixed'] as const;

export interface Rules {
  /** Whether words may wrap. If the input template holds `{wrap}`, each puzzle says so for itself. */
  readonly wrap: boolean;
  /** The allowed directions, and what answers call them. Several may share a name. */
  readonly directions: Readonly<Partial<Record<DirectionName, string>>>;
  /** The number of the first row and column. */
  readonly first: number;
  /** The templates for a program's input, which ends with a line end, and for the answer for a word that is found. */
  readonly input: string;
  readonly answer: string;
  /** The template for a word that is not found, or `false` if every word is in the grid. */
  readonly missing: string | false;
  /** The case of the letters that a program is given. */
  readonly case: (typeof RULE_CASES)[number];
  /** Whether no word lies in the grid twice. */
  readonly once: boolean;
  readonly maxSide?: number;
  readonly maxWords?: number;
}

export const CLASSIC_RULES: Rules = {
  wrap: true,
  directions: Object.fromEntries(DIRECTIONS.map((name) => [name, name])),
  first: 0,
  input: '{rows}\n{cols}\n{grid}\n{count}\n{words}\n',
  answer: '{row} {col}',
  missing: 'NOT FOUND',
  case: 'upper',
  once: false,
};

const PLACEHOLDER = /\{(\w+)\}/g;

export function isAllowed({ directions }: Rules, direction: Direction): boolean {
  return directions[DIRECTIONS[direction]] !== undefined;
}

export function allowedDirections(rules: Rules): DirectionName[] {
  return DIRECTIONS.filter((_, direction) => isAllowed(rules, direction));
}

export function hasAllDirections(rules: Rules): boolean {
  return allowedDirections(rules).length === DIRECTIONS.length;
}

export function holds(template: string, placeholder: string): boolean {
  return template.includes(`{${placeholder}}`);
}

/** Whether some puzzles wrap and others do not. */
export function wrapVaries({ wrap, input }: Rules): boolean {
  return wrap && holds(input, 'wrap');
}

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name);
}

export function filled(template: string, textFor: (placeholder: string) => string | number): string {
  return template.replace(PLACEHOLDER, (_, name) => String(textFor(name)));
}

export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/**
 * The source of a regular expression for one line of a template, with a named group for each placeholder. Any run of
 * spaces counts as one. Beside punctuation, spaces may also be added or left out.
 */
export function patternOf(template: string, patterns: Readonly<Record<string, string>>): string {
  const tokens = template.trim().match(/\{\w+\}|[\p{L}\p{M}\p{N}]+|\s+|./gu) ?? [];
  const isSign = (token: string = 'end'): boolean => /^[^\p{L}\p{M}\p{N}\s]$/u.test(token);
  const parts = tokens.map((token, at) => {
    const [name] = placeholdersIn(token);
    if (token.trim() === '') return isSign(tokens[at - 1]) || isSign(tokens[at + 1]) ? '\\s*' : '\\s+';
    const next = tokens[at + 1];
    const gap = next?.trim() && (isSign(token) || isSign(next)) ? '\\s*' : '';
    return (name ? `(?<${name}>${patterns[name]})` : literalPattern(token)) + gap;
  });
  return parts.join('');
}
