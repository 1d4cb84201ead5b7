// The temporary folder of one run of `grade` or `bench`. Its name holds the process id, so that a later run can clear
// away what a killed one has left.

import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { machineId } from '../batch/exclusive.js';
import { IS_WINDOWS, realPath } from '../batch/paths.js';
import { causeOf } from '../batch/system-errors.js';
import { hasEnded } from '../batch/write.js';
import { FatalError } from '../puzzle/errors.js';

const REMOVAL_PAUSES_MS: readonly number[] = [10, 20, 50, 100, 300, 500, 0];

function prefix(): string {
  return `wordsearch-${machineId()}-`;
}

/**
 * On Windows, a program that has just ended, or a virus scanner, may hold a file for a moment. A folder that still
 * cannot be removed is left for a later run.
 */
export async function removeFolder(path: string): Promise<void> {
  // Node's own `maxRetries` starts again at each level of folders, and so can take minutes.
  for (const pause of REMOVAL_PAUSES_MS) {
    try {
      rmSync(path, { recursive: true, force: true });
      return;
    } catch {
      await sleep(pause);
    }
  }
}

/** Whatever cannot be removed is left, since it does this run no harm. */
function clearAbandoned(): void {
  const named = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  try {
    for (const name of readdirSync(tmpdir())) {
      const pid = named.exec(name)?.[1];
      const path = join(tmpdir(), name);
      if (pid && hasEnded(Number(pid)) && lstatSync(path).uid === (process.getuid?.() ?? 0))
        rmSync(path, { recursive: true, force: true });
    }
  } catch {
    // Another run may be clearing the same folder.
  }
}

export function makeScratch(): string {
  clearAbandoned();
  try {
    return realPath(mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`)));
  } catch (error) {
    throw new FatalError(
      `cannot work in ${tmpdir()}: ${causeOf(error)}; set ${IS_WINDOWS ? 'TEMP' : 'TMPDIR'} to another folder`,
    );
  }
}
