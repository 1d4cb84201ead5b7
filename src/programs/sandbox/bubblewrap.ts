// What a sandboxed program can see: the system's programs and libraries, its toolchain, and its own files.
import { lstatSync, readdirSync, readlinkSync, statfsSync } from 'node:fs';
import { release } from 'node:os';
import { dirname } from 'node:path';
import { isWithin, statOf } from '../../batch/paths.js';
import { OWN_FOLDER } from './folder.js';
import { MIB, OUTPUT_BYTES } from './limits.js';

export interface Bubblewrap {
  readonly program: string;
  /** Whether programs run as a guest. The kernel's limit on processes does not bind root. */
  readonly asGuest: boolean;
  /** Whether it takes `--size`, which came with 0.7. Without that, the folders in memory are watched instead. */
  readonly takesSize: boolean;
}

export interface SandboxView {
  /** The submission's folder on this machine. */
  readonly folder: string;
  /** Only a compiler may write there. A program works in a copy, in memory. */
  readonly writable: boolean;
  /** The folder inside that one in which a compiler starts, if it is not the top. */
  readonly startsIn?: string;
  /** Toolchains outside the system's folders. */
  readonly mounts: readonly string[];
  readonly hidden: readonly string[];
}

/** Holds the program's folder, `BOX`. */
export const AREA = '/box';
export const BOX: string = `${AREA}/${OWN_FOLDER}`;
/** Where the folder is shown, read-only, to be copied to `BOX`. */
export const ORIGINAL = '/original';
export const STREAMS = '/streams';
/** The other places where a program can write. */
export const SCRATCH_FOLDERS: readonly string[] = ['/tmp', '/dev/shm'];
export const SYSTEM_FOLDERS: readonly string[] = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];

/** The parts of /etc that toolchains link to. */
const TOOL_SETTINGS = /^(alternatives|ld\.so\.cache|java.*|python.*|perl|R|mono)$/;
const SCRATCH_BYTES = 64 * MIB;
/** Room for the largest submission, what was compiled from it, and what it writes. */
const BOX_BYTES = 4 * SCRATCH_BYTES;
/** Room for the largest input, both outputs, and their slack. */
const STREAM_BYTES = 4 * OUTPUT_BYTES + 128 * MIB;
const FOLDER_BYTES: Readonly<Record<string, number>> = {
  ...Object.fromEntries(SCRATCH_FOLDERS.map((path) => [path, SCRATCH_BYTES])),
  [STREAMS]: STREAM_BYTES,
  [AREA]: BOX_BYTES,
};

/** Before Linux 5.14 the limit counts all of a user's processes, not only those in the sandbox. */
export function canLimitTasks({ asGuest }: Bubblewrap): boolean {
  const [major, minor] = release().split('.').map(Number);
  return asGuest || major > 5 || (major === 5 && minor >= 14);
}

function isolation({ asGuest }: Bubblewrap): string[] {
  if (!asGuest) return ['--unshare-all', '--cap-drop', 'ALL'];
  const spaces = ['ipc', 'pid', 'net', 'uts', 'cgroup-try'].map((space) => `--unshare-${space}`);
  return [
    ...spaces,
    '--cap-drop',
    'ALL',
    ...['SETUID', 'SETGID', 'KILL'].flatMap((cap) => ['--cap-add', `CAP_${cap}`]),
  ];
}

/** Bubblewrap would copy a closed parent's mode, and a guest could not then reach what is mounted below it. */
function parents(path: string): string[] {
  const parent = dirname(path);
  return parent === '/' ? [] : [...parents(parent), '--dir', parent];
}

function systemMount(path: string): string[] {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return [];
  return found.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
}

function memoryFolder({ takesSize }: Bubblewrap, path: string, mode: string): string[] {
  return ['--perms', mode, ...(takesSize ? ['--size', String(FOLDER_BYTES[path])] : []), '--tmpfs', path];
}

/** Whether a folder in memory holds more than it may. `root` is the sandbox's, as this machine sees it. */
export function isOverfull(root: string): boolean {
  try {
    return Object.entries(FOLDER_BYTES).some(([path, most]) => {
      const { blocks, bfree, bsize } = statfsSync(root + path);
      return (blocks - bfree) * bsize > most;
    });
  } catch {
    // The sandbox has ended.
    return false;
  }
}

/** Arguments that mask each hidden path which a mount would otherwise expose. */
function covers(shown: readonly string[], hidden: readonly string[]): string[] {
  const exposed = [...new Set(hidden)].filter(
    (path) => shown.some((mount) => isWithin(mount, path)) && !shown.some((mount) => isWithin(path, mount)),
  );
  return exposed
    .filter((path) => statOf(path) && !exposed.some((outer) => outer !== path && isWithin(outer, path)))
    .flatMap((path) =>
      statOf(path)?.isDirectory() ? ['--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path],
    );
}

/** The arguments that come before the command, which runs as process 1 and so takes everything with it. */
export function bubblewrapArguments(
  bubblewrap: Bubblewrap,
  { folder, writable, startsIn = '.', mounts, hidden }: SandboxView,
): string[] {
  const settings = readdirSync('/etc').filter((name) => TOOL_SETTINGS.test(name));
  return [
    isolation(bubblewrap),
    ['--die-with-parent', '--new-session', '--as-pid-1', '--dir', '/etc'],
    SYSTEM_FOLDERS.flatMap(systemMount),
    settings.flatMap((name) => ['--ro-bind-try', `/etc/${name}`, `/etc/${name}`]),
    ['--proc', '/proc', '--dev', '/dev'],
    SCRATCH_FOLDERS.flatMap((path) => memoryFolder(bubblewrap, path, '1777')),
    memoryFolder(bubblewrap, STREAMS, '0755'),
    memoryFolder(bubblewrap, AREA, '0777'),
    [dirname(BOX), BOX].flatMap((path) => ['--perms', '0777', '--dir', path]),
    mounts.flatMap((path) => [...parents(path), '--ro-bind', path, path]),
    covers([...SYSTEM_FOLDERS, ...mounts], hidden),
    writable ? ['--bind', folder, BOX] : ['--ro-bind', folder, ORIGINAL],
    ['--chdir', `${BOX}/${startsIn}`, '--remount-ro', '/dev', '--remount-ro', '/'],
  ].flat();
}
