// `centred` and `word-list`: where things stand on the page.
import type { Attempt } from '../attempt.js';
import { type Mention, mentionsIn } from '../read/locations.js';
import type { Session } from '../session.js';
import { excerpt } from '../transcript.js';
import { ordinaryWords } from '../words.js';
import { type CheckResult, failed, failedIn, notDone, PASSED, skipped } from './check-result.js';

const USUAL_PAGES = [60, 64, 70, 72, 76, 80, 90, 96, 100, 110, 120, 128, 132, 140, 150, 160];
const NARROWEST_PAGE = 40;
/** A square this wide fills a page of 80, and needs no margin. */
const FULL_WIDTH = 77;
const LEAST_MARGIN = 2;
/** Rounding, and a space after the last cell, move the two margins apart by this much. */
const SLACK = 2;
const WORDS_A_LINE = 4;
const NO_LIST = 'no list of the words follows the finished square';

interface Position {
  readonly margin: number;
  readonly width: number;
  /** The page on which that would be centred. */
  readonly page: number;
}

/** Of the cells alone, and of the cells with their box and numbers. */
function positionsOf({ output: { finished, squares, lines } }: Attempt): Position[] {
  const square = finished ?? squares.at(-1);
  if (!square) return [];
  const line = lines[square.lines[square.size - 1]];
  return [square.span, [line.search(/\S/), line.trimEnd().length]].map(([start, end]) => ({
    margin: start,
    width: end - start,
    page: start + end,
  }));
}

function isOnUsualPage({ margin, width, page }: Position): boolean {
  if (margin < LEAST_MARGIN) return width >= FULL_WIDTH;
  return USUAL_PAGES.some((usual) => usual - page >= -1 && usual - page <= SLACK);
}

async function offCentre(session: Session): Promise<string | undefined> {
  const { otherSize } = session;
  const positions = positionsOf(session.readable[0]);
  const { margin, page } = positions[1];
  const others = otherSize
    ? positionsOf(await session.ask({ size: otherSize, words: ordinaryWords(otherSize, 0) }))
    : [];
  const isSteady = (one: Position, at: number): boolean =>
    one.margin >= LEAST_MARGIN &&
    one.margin !== others[at].margin &&
    one.page >= NARROWEST_PAGE &&
    Math.abs(one.page - others[at].page) <= SLACK;
  if (positions.some(others.length > 0 && positions[1].width < FULL_WIDTH ? isSteady : isOnUsualPage)) return undefined;
  if (margin < LEAST_MARGIN) return 'the finished square stands at the left edge of the page';
  const found = `the finished square has a margin of ${margin}, as on a page ${page} wide`;
  return others.length > 0
    ? `${found}, but at size ${otherSize} it has a margin of ${others[1].margin}, as on a page ${others[1].page} wide`
    : `${found}; a page is usually 80 wide`;
}

export async function centred(session: Session): Promise<CheckResult> {
  const [attempt] = session.readable;
  const cause = await offCentre(session);
  if (cause === undefined) return PASSED;
  const hasNone = !attempt.output.finished && attempt.output.squares.length < 2;
  return hasNone ? skipped('there is no finished square') : failedIn(attempt, cause);
}

function endOfSquare({ output }: Attempt): number {
  return (output.finished ?? output.key)?.lines.at(-1) ?? 0;
}

function listFault(attempt: Attempt): string | undefined {
  const { output, words } = attempt;
  const end = endOfSquare(attempt);
  const mentions = mentionsIn(output, words);
  const listed = mentions.filter(({ line, before, after }) => line > end && !/[\p{L}\d]/u.test(before + after));
  const leftOut = words.filter((word) => !listed.some((mention) => mention.word === word));
  if (leftOut.length > words.length / 4) return NO_LIST;
  const rows = [...new Set(listed.map(({ line }) => line))].map((line) => listed.filter((one) => one.line === line));
  if (rows.some(({ length }, at) => (at < rows.length - 1 ? length !== WORDS_A_LINE : length > WORDS_A_LINE)))
    return 'the words are not listed four to a line';
  if (rows.slice(1).some(([{ line }], at) => line !== rows[at][0].line + 2)) return 'the list is not double spaced';
  const middle = ({ column, word }: Mention): number => column + word.length / 2;
  const astray = rows.flatMap((row) =>
    row.filter((mention, column) => Math.abs(middle(mention) - middle(rows[0][column])) > 1),
  );
  return astray.length > 0 ? `${astray[0].word} is not centred under the word above it` : undefined;
}

export function wordList({ readable: [attempt] }: Session): CheckResult {
  const cause = listFault(attempt);
  if (cause === NO_LIST) return notDone(cause);
  const rest = excerpt(attempt.output.lines.slice(endOfSquare(attempt) + 1));
  return cause === undefined
    ? PASSED
    : failed(cause, ...(rest.some(Boolean) ? [['After the square, it printed:', ...rest]] : []));
}
