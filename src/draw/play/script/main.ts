// The playable page's script: the rules of the game. build.mjs bundles it for the browser.
import { cellAfter, startCell } from '../../../puzzle/place.js';
import type { Game } from '../game.js';
import { type Aim, distance, middleOf, type Point, wordsAimedAt } from './aim.js';
import { listen } from './input.js';
import './offline.js';
import { FoundWords } from './progress.js';
import { element, unseen, View } from './view.js';

/** A found word is taken to be meant only if it is nearer than any other by this many cells. */
const PREFERENCE_FOR_NEW = 0.5;

const game: Game = JSON.parse(element('game').textContent ?? '');
const view: View = new View(game);
const progress: FoundWords = new FoundWords(game, () => {
  view.show(progress);
  view.say(...view.outcome(progress));
});
const dialog = element('ask') as HTMLDialogElement;
/** The end of a word that was tapped first. */
let anchor: { cell: number; point: Point } | undefined;
let hinted: number | undefined;

function hold(held: typeof anchor): void {
  anchor = held;
  view.select(held?.cell);
}

function dropHint(): void {
  hinted = undefined;
  view.hint(undefined, []);
}

/** Gives whether the aim was at a word. */
function guess(aim: Aim): boolean {
  const matches = wordsAimedAt(game, aim);
  const match =
    matches.find(({ word, miss }) => !progress.found.has(word) && miss <= matches[0].miss + PREFERENCE_FOR_NEW) ??
    matches[0];
  if (!match) return false;
  const { label: word, secret, places } = game.words[match.word];
  hold(undefined);
  if (progress.found.has(match.word)) {
    view.say(view.phrase('pageFoundBefore', { word }));
    return true;
  }
  // A message lies round the key's places, so a word that also reads elsewhere is ringed at the key's.
  const place = game.message ? places[0] : match.place;
  const isMoved =
    place !== match.place && startCell(match.place) !== cellAfter(game, place, game.words[match.word].length - 1);
  progress.add(match.word, place);
  dropHint();
  view.show(progress);
  view.say(
    view.phrase(secret ? 'pageFoundSecret' : 'pageFound', { word }),
    ...(isMoved ? [view.phrase('pageOwnPlace')] : []),
    ...view.outcome(progress),
    ...(game.message && progress.left(false).length === 0 ? [unseen(game.message.text)] : []),
  );
  return true;
}

function drag(aim: Aim): void {
  hold(undefined);
  if (!guess(aim)) view.say(view.phrase('pageWrong'));
}

function cancel(): void {
  if (anchor) view.say(view.phrase('pageLetGo'));
  hold(undefined);
}

function isInLine(from: number, to: number): boolean {
  const [a, b] = [middleOf(game, from), middleOf(game, to)];
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.col - b.col)];
  return down === 0 || across === 0 || down === across;
}

/** A tap that ends no word starts another, so a stray one never spoils the next two. */
function tap(cell: number, point: Point, reach: number): void {
  const held = anchor;
  if (held && guess({ from: held.point, to: point, reach, isDrag: false })) return;
  // A hinted letter is plainly meant as a start, whatever was tapped before.
  const isHinted =
    hinted !== undefined && distance(point, middleOf(game, startCell(game.words[hinted].places[0]))) <= reach;
  if (view.cells[cell].textContent === '' || (cell === held?.cell && !isHinted)) cancel();
  else {
    hold({ cell, point });
    const isWrong = held && !isHinted && isInLine(held.cell, cell);
    view.say(...(isWrong ? [view.phrase('pageWrong')] : []), view.phrase('pageFrom', { cell: view.describe(cell) }));
  }
}

/** The first hint for a word shows where it starts, and the second where it ends. */
function hint(): void {
  const [word] = [...progress.left(false), ...progress.left(true)];
  if (word === undefined) {
    view.say(...view.outcome(progress));
    return;
  }
  const { places, length } = game.words[word];
  const [first, last] = [startCell(places[0]), cellAfter(game, places[0], length - 1)];
  const isSecond = hinted === word;
  hinted = word;
  if (anchor?.cell !== first) hold(undefined);
  view.hint(word, isSecond ? [first, last] : [first]);
  view.say(
    isSecond
      ? view.phrase('pageEndsAt', { cell: view.describe(last) })
      : view.phrase('pageStartsAt', { cell: view.describe(first), number: length }),
  );
}

function restart(): void {
  dialog.close();
  progress.clear();
  hold(undefined);
  dropHint();
  view.show(progress);
  element('pane').scrollTop = 0;
  view.say(view.phrase('pageStart'));
}

listen(game, view, { tap, drag, cancel });
element('hint').addEventListener('click', hint);
element('zoom').addEventListener('click', () => view.say(view.phrase(view.toggleZoom() ? 'pageZoomed' : 'pageStart')));
element('restart').addEventListener('click', () => (progress.found.size > 0 ? dialog.showModal() : restart()));
element('keep').addEventListener('click', () => dialog.close());
element('clear').addEventListener('click', restart);
view.show(progress);
if (progress.found.size > 0) view.say(view.phrase('pageWelcome'), ...view.outcome(progress));
