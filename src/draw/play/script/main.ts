// The playable page's script: the rules of the game. build.mjs bundles it for the browser.
import { HEADINGS } from '../../../puzzle/directions.js';
import { cellAfter, directionOf, startCell } from '../../../puzzle/place.js';
import type { Game } from '../game.js';
import { listen } from './input.js';
import { FoundWords } from './progress.js';
import { element, View } from './view.js';

const game: Game = JSON.parse(element('game').textContent ?? '');
const progress: FoundWords = new FoundWords(game);
const view: View = new View(game);
/** The end of a word that was tapped first. */
let anchor: number | undefined;
let hinted: number | undefined;

function hold(cell: number | undefined): void {
  anchor = cell;
  view.select(cell);
}

function stillToFind(): string {
  const [listed, secret] = [progress.left(false).length, progress.left(true).length];
  if (listed > 0) return `${listed} to go.`;
  const more = secret > 0 ? ` ${secret} secret ${secret === 1 ? 'word is' : 'words are'} still hidden.` : '';
  return `All found!${game.message ? ` The message is “${game.message.text}”.` : ''}${more}`;
}

function guess(from: number, ends: readonly number[]): void {
  const matches = ends.flatMap((end) => progress.wordsBetween(from, end));
  const [word, place] = matches.find(([each]) => !progress.found.has(each)) ?? matches[0] ?? [];
  hold(undefined);
  if (word === undefined) view.say('That is not one of the words. Try again.');
  else if (progress.found.has(word)) view.say(`You have already found ${game.words[word].label}.`);
  else {
    progress.add(word, place);
    hinted = undefined;
    view.hint(undefined, []);
    view.show(progress);
    view.say(`Found ${game.words[word].secret ? 'the secret word ' : ''}${game.words[word].label}. ${stillToFind()}`);
  }
}

function cancel(): void {
  if (anchor !== undefined) view.say('Let go. Choose the first letter of a word.');
  hold(undefined);
}

function tap(cell: number): void {
  const isWord = progress.wordsBetween(cell, cell).length > 0;
  if (view.cells[cell].textContent === '' || (cell === anchor && !isWord)) cancel();
  else if (anchor !== undefined) guess(anchor, [cell]);
  else {
    hold(cell);
    view.say(`From ${view.describe(cell)}. Now choose the last letter.`);
  }
}

/** The first hint for a word shows where it starts, and the second where it ends. */
function hint(): void {
  const [word] = [...progress.left(false), ...progress.left(true)];
  if (word === undefined) {
    view.say('There is nothing left to find.');
    return;
  }
  const { places, length } = game.words[word];
  const [first, last] = [startCell(places[0]), cellAfter(game, places[0], length - 1)];
  const isSecond = hinted === word;
  hinted = word;
  view.hint(word, isSecond ? [first, last] : [first]);
  view.say(
    isSecond
      ? `It runs ${HEADINGS[directionOf(places[0])]} to ${view.describe(last)}.`
      : `A word of ${length} letters starts at ${view.describe(first)}.`,
  );
}

function restart(): void {
  progress.clear();
  hold(undefined);
  hinted = undefined;
  view.hint(undefined, []);
  view.show(progress);
  view.say('Started again.');
}

listen(game, view, { tap, drag: guess, cancel });
element('hint').addEventListener('click', hint);
element('restart').addEventListener('click', restart);
view.show(progress);
if (progress.found.size > 0) view.say(`Welcome back. ${stillToFind()}`);
