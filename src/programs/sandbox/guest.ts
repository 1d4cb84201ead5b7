// When the grader is root, each program runs as a guest: a user of its own, who owns nothing. Without a sandbox, that
// and the modes of files are all that keep it from the tests.
import { randomInt } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { execaSync } from 'execa';
import { isWithin, statOf } from '../../batch/paths.js';

const SETPRIV = '/usr/bin/setpriv';

/**
 * This thread's user id for programs, far above any real one. It is drawn at random because the
 * kernel counts a user's processes across containers, whose process ids repeat.
 */
const GUEST = randomInt(2 ** 30, 2 ** 31 - 1);
const FOR_OTHERS = 0o007;

/** What goes before a command to run it as the guest. */
export const AS_GUEST: readonly string[] = [
  SETPRIV,
  `--reuid=${GUEST}`,
  `--regid=${GUEST}`,
  '--clear-groups',
  '--inh-caps=-all',
  '--no-new-privs',
];

/** Ends every process of the guest, even those that left their group. A user can signal only its own. */
export function endGuestProcesses(bash: string): void {
  execaSync(AS_GUEST[0], [...AS_GUEST.slice(1), bash, '-c', 'kill -9 -1'], { reject: false, cwd: '/' });
}

/**
 * Closes these real paths to other users, except a folder that holds a `needed` one. Gives a way to open them again.
 */
export function closeToGuests(paths: readonly string[], needed: readonly string[]): () => void {
  const open = [...new Set(paths)]
    .filter((path) => !needed.some((inner) => isWithin(path, inner)))
    .map((path) => ({ path, mode: statOf(path)?.mode ?? 0 }))
    .filter(({ mode }) => mode & FOR_OTHERS);
  for (const { path, mode } of open) chmodSync(path, mode & ~FOR_OTHERS);
  return () => {
    for (const { path, mode } of open) chmodSync(path, mode);
  };
}
