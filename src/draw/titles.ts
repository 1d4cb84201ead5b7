// Titles, broken into lines where their sense breaks: never after "of" or "the", nor inside "Word Search".

import { LineBreaker } from 'linebreak';
import type { Font, FontMetrics, Weight } from './drawing.js';
import { LEADING, sizesBetween, type TextBlock, textWidth } from './text.js';
import { phrase, WORDINGS } from './wording/phrase.js';

/** Articles, and short prepositions and conjunctions, in the languages of the built-in wordings. */
const SMALL_WORDS: ReadonlySet<string> = new Set(
  `& a an and at by for from in my of on or our the to with your al con de del el en la las los para por un una y au aux
  des du et le les pour sur une am das dem den der die ein eine für im mit und vom von zum da dei della di e gli il per
  com do dos o os um uma een het met van voor в для и из на о по с`.split(/\s+/),
);
/** Each two words that follow one another in a name such as "Word Search" or "Large Print". */
const BOUND_PAIRS: ReadonlySet<string> = new Set(
  WORDINGS.flatMap((wording) => [phrase(wording, 'title'), phrase(wording, 'largePrint')]).flatMap((name) =>
    name
      .toLowerCase()
      .split(' ')
      .map((word, at, words) => `${word} ${words[at + 1]}`),
  ),
);
/** What a break costs, against 1 for a line that is left empty. */
const COST = { againstSense: 1, atHyphen: 0.5, plain: 0.15, beforePhrase: 0.05, atPause: -0.3 } as const;
/** A title gives up this share of its size to save a cost of 1. */
const SIZE_FOR_SENSE = 0.3;
/** Before a title takes another line, it may shrink to this share of its size. */
const SHRINK_BEFORE_BREAKING = 0.75;
const MOST_LINES = 8;

export function isSmallWord(word: string): boolean {
  return SMALL_WORDS.has(word.toLowerCase());
}

function costOfBreak(before: string, after: string): number {
  const [last, next] = [before, after].map((piece) => piece.trim().toLowerCase());
  if (/[:;,!?·–—]$|^-$/.test(last)) return COST.atPause;
  const isBound = BOUND_PAIRS.has(`${last} ${next.replace(/\P{L}+$/u, '')}`) || /^[\d·–—-]+$/.test(next);
  if (isSmallWord(last) || isBound) return COST.againstSense;
  if (last.endsWith('-')) return COST.atHyphen;
  return isSmallWord(next) ? COST.beforePhrase : COST.plain;
}

interface Breaking {
  readonly lines: readonly string[];
  /** Of its breaks alone, and with the unevenness of its lines. */
  readonly breaks: number;
  readonly cost: number;
}

/** The best way to break the text into one line, two lines and so on, up to `most`, where there is a way. */
function breakings(metrics: FontMetrics, text: string, font: Font, width: number, most: number): Breaking[] {
  const whole = { lines: [text], breaks: 0, cost: 0 };
  if (most <= 1) return most === 1 && textWidth(metrics, text, font) <= width ? [whole] : [];
  const pieces = Array.from(new LineBreaker(text), ({ substring }) => substring);
  const found: Breaking[] = [];
  // By the number of pieces that they take, the best ways with the lines so far.
  let best: (Breaking | undefined)[] = [{ ...whole, lines: [] }];
  for (let count = 1; count <= Math.min(most, pieces.length); count++) {
    const longer: typeof best = [];
    best.forEach((before, from) => {
      for (let to = from + 1; before && to <= pieces.length; to++) {
        const line = pieces.slice(from, to).join('').trimEnd();
        const slack = 1 - textWidth(metrics, line, font) / width;
        if (slack < 0) break;
        const own = to < pieces.length ? costOfBreak(pieces[to - 1], pieces[to]) : 0;
        const cost = before.cost + own + slack ** 2;
        if (cost < (longer[to]?.cost ?? Infinity))
          longer[to] = { lines: [...before.lines, line], breaks: before.breaks + own, cost };
      }
    });
    best = longer;
    found.push(...(best[pieces.length] ? [best[pieces.length] as Breaking] : []));
  }
  return text === '' ? [whole] : found;
}

export interface TitleRoom {
  readonly weight: Weight;
  readonly size: number;
  readonly least: number;
  readonly width: number;
}

/** A heading in as few lines as it can take without shrinking much; undefined if the room is too small. */
export function fitHeading(metrics: FontMetrics, text: string, room: TitleRoom, most: number): TextBlock | undefined {
  const { weight, width } = room;
  for (let count = 1; count <= most; count++) {
    const largest = Math.max(room.least, room.size * SHRINK_BEFORE_BREAKING ** ((count - 1) / 2));
    const least = count === most ? room.least : Math.max(room.least, largest * SHRINK_BEFORE_BREAKING);
    for (const size of sizesBetween(largest, least)) {
      const [fewest] = breakings(metrics, text, { weight, size }, width, count);
      if (fewest) return { weight, size, lines: fewest.lines, height: fewest.lines.length * size * LEADING };
    }
  }
  return undefined;
}

/** A title as large as `height` allows, or a little smaller if it then breaks better. Undefined if it does not fit. */
export function largestTitle(
  metrics: FontMetrics,
  text: string,
  { weight, size: largest, least, width }: TitleRoom,
  height: number,
  leading: number,
): TextBlock | undefined {
  let best: { block: TextBlock; score: number } | undefined;
  for (const size of sizesBetween(largest, least)) {
    if (best && size < best.score) break;
    const most = Math.min(MOST_LINES, Math.floor(height / (size * leading)));
    for (const { lines, breaks } of breakings(metrics, text, { weight, size }, width, most)) {
      const score = size * (1 - SIZE_FOR_SENSE) ** breaks;
      if (!best || score > best.score)
        best = { block: { weight, size, lines, height: lines.length * size * leading }, score };
    }
  }
  return best?.block;
}
