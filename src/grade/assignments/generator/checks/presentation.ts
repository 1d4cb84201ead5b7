// The checks on how the output is presented. `centred` and `word-list` are about where things stand on the page, and
// `orientation` is about the names of the directions.

import { HEADINGS } from '../../../../puzzle/directions.js';
import { type Attempt, sureWords } from '../attempt.js';
import { isDirectionWord, namingFits, wordTokens } from '../read/direction-names.js';
import { type Mention, mentionsIn, parseLocations } from '../read/locations.js';
import { clearestSquare } from '../read/output.js';
import type { Square } from '../read/squares.js';
import type { Sighting } from '../replay.js';
import type { Session } from '../session.js';
import { excerpt } from '../transcript.js';
import { ordinaryWords } from '../words.js';
import { type CheckResult, failed, failedAt, failedIn, notDone, PASSED, skipped } from './check-result.js';
import { placing } from './placing.js';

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

// `orientation`: each word's direction is named, and truly. Names in English are checked against the square.
// Any others must at least go with the directions one to one.

interface LabelledWord extends Sighting {
  readonly attempt: Attempt;
  readonly square: Square;
  /** The words on its line. */
  readonly label: readonly string[];
}

/** The R of `R5 C3` is no name for "right". */
const ROW_LABEL = /(?<![a-z])r(?= ?[=:]? ?\d)/gi;

function namedIn(attempt: Attempt, trustsKey: boolean): LabelledWord[] {
  const { output, words } = attempt;
  const square = ((!trustsKey && output.finished) || clearestSquare(output)) as Square;
  const mentions = mentionsIn(output, words);
  const [parsed] = parseLocations(mentions);
  return sureWords(attempt, square).map((sighting) => {
    const isIts = ({ word }: { word: string }): boolean => word === sighting.word;
    const mention = parsed?.locations.map((location) => location.mention).find(isIts) ?? mentions.find(isIts);
    const isBlock = parsed !== undefined && !/\d/.test(`${mention?.before}${mention?.after}`.replace(/^\D*\d+/, ''));
    // What comes before the first word may be a prompt.
    const before = mention?.before.replace(/^.*[:?>]/, '');
    return {
      ...sighting,
      attempt,
      square,
      label: wordTokens(mention ? `${before} ${isBlock ? mention.below : mention.after}`.replace(ROW_LABEL, '') : ''),
    };
  });
}

export function orientation(session: Session): CheckResult {
  const trustsKey = placing('key')(session) === PASSED;
  const all = session.readable.flatMap((attempt) => namedIn(attempt, trustsKey));
  const isCommon = (token: string): boolean => token !== 'to' && all.every(({ label }) => label.includes(token));
  const isVaried = new Set(all.map(({ direction }) => direction)).size > 1;
  // A few directions may share part of their names, as "right" and "up-right" do.
  const isSharedName = !isVaried || all.every(({ label, direction }) => namingFits(label, direction));
  const named = all.map((one) => ({
    ...one,
    label: one.label.filter((token) => !isCommon(token) || (isSharedName && isDirectionWord(token))),
  }));
  if (named.filter(({ label }) => label.some((token) => token !== 'to')).length <= named.length / 2)
    return notDone("the words' orientations are not named, or all have the same name");
  const isEnglish = named.every(({ label, direction }) => namingFits(label, direction) !== undefined);
  const nameOf = ({ label }: LabelledWord): string =>
    (isEnglish ? label.filter((token) => isDirectionWord(token) || token === 'to') : label).join(' ');
  const untrue = isEnglish ? named.find(({ label, direction }) => !namingFits(label, direction)) : undefined;
  const clashes = (one: LabelledWord, other: LabelledWord): boolean =>
    nameOf(one) === nameOf(other) && one.direction !== other.direction;
  const wrong = untrue ?? named.find((one) => named.some((other) => clashes(one, other)));
  if (!wrong) return PASSED;
  const cause = `${wrong.word} runs ${HEADINGS[wrong.direction]}, but is called "${nameOf(wrong)}"`;
  return failedAt(
    wrong.attempt,
    untrue ? cause : `${cause}, as is a word that runs another way`,
    wrong.square,
    wrong.cells,
    1,
  );
}
