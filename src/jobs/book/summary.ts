// What became of a book's lists and of its lock, so that no word left out and no grid changed goes unseen.

import type { Context } from '../../batch/context.js';
import type { Volume } from '../../book/bind.js';
import type { Plan } from '../../book/plan.js';
import type { BookSpec, Theme } from '../../book/spec.js';
import { spellWord } from '../../generate/accept.js';
import { type Message, option, say } from '../../puzzle/message.js';
import { firstFew, grouped, plural, quoted } from '../../puzzle/phrasing.js';
import type { Spelling } from '../../puzzle/spelling.js';
import { tablesRead } from '../word-lists.js';
import type { LockUpdate } from './locks.js';
import type { TitledList } from './themes.js';

const LISTS_NAMED = 3;
const CHANGES_TOLD = 20;

function listsWere(names: readonly string[], fate: string, remedy: Message): Message[] {
  if (names.length === 0) return [];
  return [
    say`${plural(names.length, 'list')} ${names.length === 1 ? 'was' : 'were'} ${fate} (${firstFew(names, LISTS_NAMED)}); ${remedy}`,
  ];
}

/** Words that were left out unasked are a warning. The rest are remarks, which are given back. */
export function reportLists(
  spec: BookSpec,
  lists: readonly TitledList[],
  themes: readonly Theme[],
  plan: Plan,
  { warn }: Context,
): Message[] {
  const used = lists.map(() => new Set<string>());
  for (const { theme, words } of plan.volumes.flat()) for (const word of words) used[theme].add(word);
  const partial = lists.flatMap(({ title, words, finished }, index) => {
    const all = new Set(words.map((word) => spellWord(word, spec.settings).spelling)).size;
    const { size } = used[index];
    return size > 0 && size < all && !finished ? `${quoted(title)} ${grouped(size)} of ${plural(all, 'word')}` : [];
  });
  // A word that was rejected has had its warning, and no `pick` brings it back.
  const spare = themes.flatMap(({ words }, index) =>
    words.filter((word) => !used[index].has(word)).slice(0, LISTS_NAMED),
  );
  const isStock = lists.some((list) => list.isStock);
  const wasAsked = isStock || (spec.pick !== undefined && !spec.settings.requireAll);
  const remedy = wasAsked
    ? say`${option('pick')} sets the words a puzzle`
    : say`words such as ${quoted(spare[0] ?? '')} are left out: raise ${spec.format.worksheet ? '' : say`${option('count')} or `}${option('pick')}, or choose a larger ${option('trim')}`;
  const cut = listsWere(partial, 'not used whole', spare.length > 0 ? remedy : 'the rest did not suit the grid');
  const unused = lists.filter((_, index) => !isStock && used[index].size === 0).map(({ title }) => quoted(title));
  const isUnasked = spare.length > 0 && !wasAsked;
  for (const warning of [...(isUnasked ? cut : []), ...listsWere(unused, 'not used', say`raise ${option('count')}`)])
    warn(warning);
  return [...tablesRead(lists.filter(({ finished }) => !finished)), ...(isUnasked ? [] : cut)];
}

export interface LockReport {
  readonly kept: number;
  readonly changed: number;
  readonly added: number;
  readonly dropped: number;
}

/** Each grid that is no longer as it was published is a warning. */
export function reportLock(
  { changes, dropped }: Plan,
  volumes: readonly Volume[],
  locks: readonly LockUpdate[],
  { warn }: Context,
): LockReport {
  const inVolume = (number: number): string => (volumes.length > 1 ? `volume ${number}, ` : '');
  const changed = volumes.flatMap(({ number, puzzles }) =>
    puzzles.flatMap(({ title, origin }, index) => {
      const change = changes.get(origin);
      return change ? [say`${inVolume(number)}puzzle ${index + 1}, ${quoted(title)}, changed: ${change}`] : [];
    }),
  );
  changed.slice(0, CHANGES_TOLD).forEach(warn);
  if (changed.length > CHANGES_TOLD) warn(`${plural(changed.length - CHANGES_TOLD, 'more puzzle')} changed`);
  const gone = [...new Set(dropped.map(({ origin }) => quoted(origin.theme)))];
  if (gone.length > 0)
    warn(
      `${plural(dropped.length, 'locked puzzle is', 'locked puzzles are')} no longer in the book or the lock (${firstFew(gone, LISTS_NAMED)})`,
    );
  for (const { path, copy } of locks)
    if (copy) warn(`${path} as it was is now ${copy.path}; if this run was a mistake, put that back`);
  const total = volumes.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  return {
    kept: changes.size - changed.length,
    changed: changed.length,
    added: total - changes.size,
    dropped: dropped.length,
  };
}

/** For each volume, its different words, and how many of them an earlier volume has, in any theme. */
export function overlapOf(volumes: readonly Volume[], spelling: Spelling): { words: number; repeated: number }[] {
  const seen = new Set<string>();
  return volumes.map(({ puzzles }) => {
    const own = new Set(puzzles.flatMap(({ words }) => words.map((word) => spellWord(word, spelling).spelling)));
    const before = seen.size;
    for (const word of own) seen.add(word);
    return { words: own.size, repeated: own.size - (seen.size - before) };
  });
}
