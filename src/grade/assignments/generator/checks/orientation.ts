// `orientation`: each word's direction is named, and truly. Names in English are checked against the square.
// Any others must at least go with the directions one to one.

import { HEADINGS } from '../../../../puzzle/directions.js';
import { type Attempt, sureWords } from '../attempt.js';
import { fits, isDirectionWord, wordTokens } from '../read/direction-names.js';
import { mentionsIn, parseLocations } from '../read/locations.js';
import { clearestSquare } from '../read/output.js';
import type { Square } from '../read/squares.js';
import type { Sighting } from '../replay.js';
import type { Session } from '../session.js';
import { type CheckResult, failedAt, notDone, PASSED } from './check-result.js';
import { placing } from './placing.js';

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
  const isSharedName = !isVaried || all.every(({ label, direction }) => fits(label, direction));
  const named = all.map((one) => ({
    ...one,
    label: one.label.filter((token) => !isCommon(token) || (isSharedName && isDirectionWord(token))),
  }));
  if (named.filter(({ label }) => label.some((token) => token !== 'to')).length <= named.length / 2)
    return notDone("the words' orientations are not named, or all have the same name");
  const isEnglish = named.every(({ label, direction }) => fits(label, direction) !== undefined);
  const nameOf = ({ label }: LabelledWord): string =>
    (isEnglish ? label.filter((token) => isDirectionWord(token) || token === 'to') : label).join(' ');
  const untrue = isEnglish ? named.find(({ label, direction }) => !fits(label, direction)) : undefined;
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
