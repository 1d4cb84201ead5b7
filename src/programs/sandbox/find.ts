// Finds bubblewrap and tests that it works on this machine, or says what to do if it does not.

import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { IS_WINDOWS, realPath, statOf } from '../../batch/paths.js';
import { FatalError, messageOf } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { onPath } from '../toolchain.js';
import type { Bubblewrap } from './bubblewrap.js';
import { withRunner } from './runner.js';

const WITHOUT = say`or add ${option('sandbox', false)}, which lets the programs do whatever you can`;
const TRIAL = { writable: false, mounts: [], hidden: [], path: [], limits: { seconds: 10, mebibytes: 64 } };
const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
/** What bubblewrap says when it gets a user namespace but no rights in it, as under Ubuntu's AppArmor rule. */
const NO_RIGHTS = /setting up [ug]id map: Permission denied|loopback: Failed RTM_NEW\w+: Operation not permitted/;

/** Why a program cannot be run in this sandbox, or undefined if one can. */
async function tryOut(bubblewrap: Bubblewrap, scratch: string): Promise<string | undefined> {
  const folder = mkdtempSync(join(scratch, 'trial-'));
  try {
    chmodSync(folder, 0o755);
    const launch = { ...TRIAL, bubblewrap, folder, command: ['true'] };
    const { status, stderr } = await withRunner(launch, (runOn) => runOn({}));
    return status === 0 ? undefined : String(stderr).trim();
  } catch (error) {
    return messageOf(error);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function remedyFor(fault: string, program: string): string {
  const isRestricted = statOf(APPARMOR_SWITCH) && readFileSync(APPARMOR_SWITCH, 'utf8').trim() === '1';
  if (!NO_RIGHTS.test(fault) && !(isRestricted && /Permission denied|not permitted|No permissions/.test(fault)))
    return 'it needs bubblewrap 0.6.1 or later and user namespaces, which containers often forbid: allow them';
  const profile = `abi <abi/4.0>, profile bwrap ${realPath(program)} flags=(unconfined) { userns, }`;
  return `that is how AppArmor refuses it on Ubuntu 24.04 and later: as root, put the line "${profile}" in /etc/apparmor.d/bwrap and run "apparmor_parser -r /etc/apparmor.d/bwrap"`;
}

/** The strictest sandbox that works here. Throws a `FatalError` that says how to get one. */
export async function findSandbox(scratch: string): Promise<Bubblewrap> {
  const [program] = onPath('bwrap');
  if (program === undefined) {
    const remedy =
      process.platform === 'linux'
        ? 'install it ("sudo apt install bubblewrap" or "sudo dnf install bubblewrap")'
        : say`it needs Linux, so grade ${IS_WINDOWS ? 'under WSL' : 'in a Linux virtual machine'} or through ${option('queue')}`;
    throw new FatalError(say`programs run in a sandbox, and bubblewrap is missing; ${remedy}, ${WITHOUT}`, {
      code: 'no-sandbox',
    });
  }
  let fault: string | undefined;
  for (const asGuest of process.getuid?.() === 0 ? [true, false] : [false]) {
    for (const takesSize of [true, false]) {
      fault = await tryOut({ program, asGuest, takesSize }, scratch);
      if (fault === undefined) return { program, asGuest, takesSize };
      if (!fault.includes('--size')) break;
    }
  }
  throw new FatalError(
    say`the sandbox does not start here (${String(fault)}); ${remedyFor(String(fault), program)}, ${WITHOUT}`,
    { code: 'no-sandbox' },
  );
}
