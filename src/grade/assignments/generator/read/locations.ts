// Parses the rows and columns that a program prints for its words. A line may hold other numbers too, such as a count
// or a length. So every pair of numbers that stands in the same position for all the words is a candidate, and the
// square decides which is right.
import type { Output } from './output.js';

/** A word where it is printed, and the text around it as far as the next word. */
export interface Mention {
  readonly word: string;
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
  /** `after`, and the next few lines. */
  readonly below: string;
}

export interface Location {
  readonly mention: Mention;
  /** Counted from 0. */
  readonly row: number;
  readonly col: number;
}

export interface ParsedLocations {
  /** In the order printed. */
  readonly locations: readonly Location[];
  /** What the program counts from. */
  readonly base: number;
}

const GAVE_UP =
  /could ?n|can ?n?[o']t|unable|fail|no (?:room|space|place)|n[o']t (?:be )?(?:place|fit)|skip|left out|reject|g[ai]ve up/i;
const ROW_LABEL = /(?<![a-z])(?:rows?|r(?= ?[=:]? ?\d))(?![a-z])/i;
const COLUMN_LABEL = /(?<![a-z])(?:col(?:umn)?s?|c(?= ?[=:]? ?\d))(?![a-z])/i;
const LINES_BELOW = 4;
const MOST_PAIRS = 5;

export function mentionsIn({ prose }: Output, words: readonly string[]): Mention[] {
  if (words.length === 0) return [];
  const pattern = new RegExp(`(?<![a-z])(?:${words.join('|')})(?![a-z])`, 'gi');
  const found = prose.map((text) => [...text.matchAll(pattern)]);
  return found.flatMap((matches, line) =>
    matches.map(({ 0: word, index }, nth) => {
      const [previous, next] = [matches[nth - 1], matches[nth + 1]];
      const after = prose[line].slice(index + word.length, next?.index);
      const following = next ? [] : prose.slice(line + 1, line + 1 + LINES_BELOW);
      const end = following.findIndex((_, down) => found[line + 1 + down].length > 0);
      return {
        word: word.toUpperCase(),
        line,
        column: index,
        before: prose[line].slice(previous ? previous.index + previous[0].length : 0, index),
        after,
        below: [after, ...(end < 0 ? following : following.slice(0, end))].join('\n'),
      };
    }),
  );
}

/** Whether the program says here that it found no room for the word. */
export function isGivenUp({ before, after }: Mention): boolean {
  return GAVE_UP.test(`${before} ${after}`);
}

function numbersIn(text: string): number[] {
  return (text.match(/(?<![\d\w-])-\d+|\d+/g) ?? []).map(Number);
}

/** Each gives the pair of numbers at some distance from the word. */
const SIDES: readonly ((mention: Mention, skip: number) => number[])[] = [
  ({ after }, skip) => numbersIn(after).slice(skip, skip + 2),
  ({ before }, skip) =>
    numbersIn(before)
      .reverse()
      .slice(skip, skip + 2)
      .reverse(),
  ({ below }, skip) => numbersIn(below).slice(skip, skip + 2),
];

/** Labels settle whether the column comes first. Without them it may, as in x and y. */
function columnFirst({ before, below }: Mention): boolean[] {
  const [row, column] = [ROW_LABEL, COLUMN_LABEL].map((label) => `${before} ${below}`.search(label));
  return row < 0 || column < 0 ? [false, true] : [column < row];
}

/** The likeliest first. There is none if no word is printed with two numbers. */
export function* parseLocations(mentions: readonly Mention[]): Iterable<ParsedLocations> {
  const placed = mentions.filter((mention) => !isGivenUp(mention));
  for (const side of SIDES) {
    for (let skip = 0; skip < MOST_PAIRS; skip++) {
      const numbered = placed.filter((mention) => side(mention, skip).length === 2);
      if (numbered.length === 0) break;
      // A word may be printed more than once: as it is read, as it is tried, and in a list.
      const firsts = numbered.filter((one) => one === numbered.find(({ word }) => word === one.word));
      const lasts = numbered.filter((one) => one === numbered.findLast(({ word }) => word === one.word));
      for (const chosen of firsts.length === numbered.length ? [firsts] : [firsts, lasts]) {
        // The first may share its line with a prompt, and the last may have other text below it.
        for (const isSwapped of columnFirst(chosen[Math.floor(chosen.length / 2)])) {
          for (const base of [0, 1]) {
            const locations = chosen.map((mention) => {
              const [first, second] = side(mention, skip).map((number) => number - base);
              return { mention, row: isSwapped ? second : first, col: isSwapped ? first : second };
            });
            yield { locations, base };
          }
        }
      }
    }
  }
}
