// One answer, written by the rules' templates. A line of a solver's output is read in three ways: as the rules have it,
// after a prompt, or loosely, forgiving slips of format.
import type { Occurrence } from '../../puzzle/place.js';
import { inRuledCase } from './input.js';
import { filled, holds, literalPattern, patternOf, placeholdersIn, type Rules } from './rules.js';

/** Counted from 0, whatever the rules count from. */
export interface Start {
  readonly row: number;
  readonly col: number;
}

/** `word`, `end` and `direction` are there if the line gives them. */
export type Claim =
  | ({ readonly kind: 'start'; readonly word?: string; readonly end?: Start; readonly direction?: string } & Start)
  | { readonly kind: 'absent'; readonly word?: string }
  /** Meant as an answer but not in the format, like `(1, 2)` for `1 2`. It counts as a wrong answer for its word. */
  | { readonly kind: 'malformed' };

export interface AnswerLine {
  readonly text: string;
  readonly claim: Claim;
  /** Other text that came before it on its line. */
  readonly prompt?: string;
}

/** Which of a line's numbers are the answer. A count may come before them, and a direction or an end after them. */
export type WhichNumbers = 'first' | 'last';

type Groups = Readonly<Record<string, string | undefined>>;

export const NUMBER_FIELDS: readonly string[] = ['row', 'col', 'endRow', 'endCol'];
/** How each placeholder is shown to a student. */
const SHOWN: Groups = { col: 'column', endRow: 'end row', endCol: 'end column' };

const LETTER = String.raw`[\p{L}\p{M}\p{N}\p{So}\u200d]`;
const NEARLY_AN_ANSWER = /^(?:[([]?-?\d+(?:\.0)?[ \t,;:]+-?\d+(?:\.0)?[)\]]?|not[ _-]*found[.!]?)$/i;
const LONGEST_ANSWER = 100;
/** The extra length allowed if the answer's template holds `{word}`. */
const LONGEST_WORD = 1000;

const MINUS_ONE = /(?<![\d\w])-1(?:[ ,]+-1)?\D*$/;
const SAID_ABSENT =
  /(?:not|n't|cannot|unable to)[ _-]*(?:be )?(?:found|find|exist|appear|occur|present|there|in\b)|\bno match|(?:^|\W\s)(?:n\/a|none|null|absent|missing)\W*$/i;
const NAMED_ROW = /\b(?:row|r)\W{0,4}(\d+)/i;
const NAMED_COLUMN = /\b(?:column|col|c)\W{0,4}(\d+)/i;
const PAIR = String.raw`(?<![\d.-])(\d+)(?:\.0)?[\s,;:)(\][]+(?:[xy] ?[=:] ?)?(\d+)(?:\.0)?`;
const PAIRS = { first: new RegExp(PAIR), last: new RegExp(`${PAIR}\\D*$`) };
/** Digits that are part of no name, such as `int64`. */
const NUMBER = /(?<![\w.-])\d+/g;
const LONG_WORD = /\p{L}{30,}/gu;
const LONGEST_SENTENCE = 200;
const LONGEST_LINE = 20_000;

export class AnswerTemplate {
  readonly asksEnd: boolean;
  readonly asksDirection: boolean;
  /** The source of a regular expression for any answer. */
  readonly source: string;
  private readonly rules: Rules;
  /** The answer's numbers, in the order in which it gives them. */
  private readonly numbers: readonly string[];
  private readonly names: readonly string[];
  private readonly longest: number;
  /** In each list the pattern for a missing word comes first, since its line may look like a place: `-1 -1`. */
  private readonly patterns: Readonly<Record<'strict' | 'prompted' | 'anyCase', readonly RegExp[]>>;
  private readonly anyName: RegExp;

  constructor(rules: Rules) {
    const templates = [rules.missing || [], rules.answer].flat();
    this.rules = rules;
    this.asksEnd = holds(rules.answer, 'endRow');
    this.asksDirection = holds(rules.answer, 'direction');
    this.numbers = placeholdersIn(rules.answer).filter((name) => NUMBER_FIELDS.includes(name));
    this.names = Object.values(rules.directions).sort((a, b) => b.length - a.length);
    const texts = templates.join('');
    this.longest = LONGEST_ANSWER + texts.length + (holds(texts, 'word') ? LONGEST_WORD : 0);
    const direction = this.names.map(literalPattern).join('|');
    const sources = (number: string): string[] => {
      const fields = { ...Object.fromEntries(NUMBER_FIELDS.map((name) => [name, number])), direction };
      return templates.map((template) => patternOf(template, { ...fields, word: `(?<!${LETTER})${LETTER}+` }));
    };
    const unsigned = sources(String.raw`\d{1,9}`);
    this.patterns = {
      strict: sources(String.raw`-?\d+`).map((source) => new RegExp(`^${source}$`, 'u')),
      prompted: unsigned.map((source) => new RegExp(`(?<![\\d-])${source}$`, 'u')),
      anyCase: unsigned.map((source) => new RegExp(`^${source}$`, 'iu')),
    };
    this.anyName = new RegExp(`(?<!${LETTER})(?:${direction})(?!${LETTER})`, 'giu');
    this.source = unsigned.join('|').replace(/\(\?<\w+>/g, '(?:');
  }

  /** Without `at`, the word is not in the grid. */
  write(spelling: string, at?: Occurrence): string {
    const { rules } = this;
    const word = inRuledCase(spelling, rules);
    if (!at) return filled(rules.missing || '', () => word);
    const texts: Groups = { word, direction: rules.directions[at.direction] };
    return filled(rules.answer, (name) => texts[name] ?? Number(at[name as keyof Occurrence]) + rules.first);
  }

  /** The forms of an answer, for a student: `<row> <column>` and `NOT FOUND`. */
  get forms(): string[] {
    const { answer, missing } = this.rules;
    return [answer, missing || []].flat().map((template) => filled(template, (name) => `<${SHOWN[name] ?? name}>`));
  }

  private claimOf({ word, row, col, endRow, endCol, direction }: Groups): Claim {
    if (row === undefined) return { kind: 'absent', word };
    const { first } = this.rules;
    const end = endRow === undefined ? undefined : { row: Number(endRow) - first, col: Number(endCol) - first };
    const isCalled = (name: string): boolean => name.toLowerCase() === direction?.toLowerCase();
    const name = direction && (this.names.includes(direction) ? direction : this.names.find(isCalled));
    return { kind: 'start', word, row: Number(row) - first, col: Number(col) - first, end, direction: name };
  }

  private matched(patterns: readonly RegExp[], line: string): AnswerLine | undefined {
    for (const pattern of patterns) {
      const match = pattern.exec(line);
      if (match) return { text: match[0], claim: this.claimOf(match.groups ?? {}) };
    }
    return undefined;
  }

  strict(text: string): AnswerLine | undefined {
    if (text.length > this.longest) return undefined;
    const answer = this.matched(this.patterns.strict, text);
    if (answer || !NEARLY_AN_ANSWER.test(text)) return answer;
    // Where every word is in the grid, there is no right way to say that one is not.
    return { text, claim: { kind: this.rules.missing || !SAID_ABSENT.test(text) ? 'malformed' : 'absent' } };
  }

  /** A prompt without a line end leaves the next answer on its line. */
  afterPrompt(line: string): AnswerLine | undefined {
    const answer = this.matched(this.patterns.prompted, line.slice(-this.longest));
    if (!answer) return undefined;
    const prompt = line.slice(0, -answer.text.length).trimEnd();
    // In `1 2 1 6`, the first numbers are part of the answer.
    return /^[\d\s]+$/.test(prompt.slice(-LONGEST_ANSWER)) ? undefined : { ...answer, prompt };
  }

  private looseNumbers(text: string, which: WhichNumbers): Groups | undefined {
    const { numbers } = this;
    const all = this.asksEnd ? (text.match(NUMBER) ?? []) : [];
    const inOrder = (found: readonly string[], names: readonly string[]): Groups =>
      Object.fromEntries(names.map((name, index) => [name, found[index]]));
    if (all.length >= numbers.length) return inOrder(which === 'first' ? all : all.slice(-numbers.length), numbers);
    const [row, col] = [NAMED_ROW.exec(text)?.[1], NAMED_COLUMN.exec(text)?.[1]];
    if (row && col) return { row, col };
    const pair = PAIRS[which].exec(text)?.slice(1);
    const start = numbers.filter((name) => !name.startsWith('end'));
    return pair && inOrder(pair, start);
  }

  /** Reads `(1, 2)`, `not found`, `CAT: 1 2 E`, `found at row 1, column 2`, `CAT: N/A` and the like. */
  loose(line: string, which: WhichNumbers = 'last'): AnswerLine | undefined {
    const answer = line.length <= this.longest && this.matched(this.patterns.anyCase, line);
    if (answer) return answer;
    const text = line.slice(-LONGEST_LINE).replace(LONG_WORD, 'W').slice(-LONGEST_SENTENCE);
    const numbers = this.looseNumbers(text, which);
    const isAbsent = SAID_ABSENT.test(text) || (!numbers && MINUS_ONE.test(text));
    if (isAbsent) return { text: line, claim: { kind: 'absent' } };
    if (!numbers) {
      const prompted = this.afterPrompt(line);
      return prompted && { text: line, claim: prompted.claim };
    }
    const direction = this.asksDirection ? text.match(this.anyName)?.at(-1) : undefined;
    return { text: line, claim: this.claimOf({ ...numbers, direction }) };
  }

  /** For a line that is not in the format: if it is meant as an answer, it counts as a wrong one for its word. */
  malformed(line: string): AnswerLine | undefined {
    return this.loose(line) && { text: line, claim: { kind: 'malformed' } };
  }
}

const formats = new WeakMap<Rules, AnswerTemplate>();

export function answerFormat(rules: Rules): AnswerTemplate {
  if (!formats.has(rules)) formats.set(rules, new AnswerTemplate(rules));
  return formats.get(rules) as AnswerTemplate;
}
