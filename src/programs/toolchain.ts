// Finds compilers and interpreters. A version manager's shim does not work in the sandbox, so each
// tool is traced to its real file, and only the folder that it was installed in is shown.

import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import which from 'which';
import { IS_WINDOWS, isWithin, realPath, statOf } from '../batch/paths.js';
import { InputError } from '../puzzle/errors.js';
import { toolOutput } from './process.js';
import { SYSTEM_FOLDERS } from './sandbox/bubblewrap.js';

export interface Toolchain {
  /** Its program, under each name that it may have. */
  readonly names: readonly string[];
  /** The Debian package that holds it. */
  readonly debian: string;
  /** The real program behind one that is on the PATH, if it is of use. */
  trace?(program: string): string | undefined;
}

export interface Tool {
  readonly file: string;
  /** What the sandbox must show for it to run. */
  readonly mounts: readonly string[];
}

/** Every program of this name on the PATH, in order, but none that the working directory decides. */
export function onPath(name: string): string[] {
  const isHere = (file: string): boolean => IS_WINDOWS && !isAbsolute(name) && dirname(file) === process.cwd();
  return (which.sync(name, { all: true, nothrow: true }) ?? []).filter((file) => isAbsolute(file) && !isHere(file));
}

/**
 * What to mount for a tool: the installation that `PREFIX/bin/tool` or `dotnet/dotnet` belongs to, or only the file if
 * that would expose a home folder.
 */
function mountFor(file: string): string {
  const prefix = dirname(dirname(file));
  const home = realPath(homedir());
  const isPersonal = isWithin(prefix, home) || prefix === join(home, '.local') || dirname(prefix) === '/home';
  if (basename(file) === 'dotnet' && basename(dirname(file)).endsWith('dotnet')) return dirname(file);
  return basename(dirname(file)) === 'bin' && statOf(join(prefix, 'lib')) && !isPersonal ? prefix : file;
}

/** The tool at this path. A link beside its target keeps its name, by which `clang++` knows what it is. */
export function toolAt(given: string): Tool | undefined {
  // On Windows this adds its ending.
  const [path] = onPath(given);
  if (path === undefined) return undefined;
  const real = realPath(path);
  const mount = mountFor(real);
  const named = join(realPath(dirname(path)), basename(path));
  const isSystem = (file: string): boolean => SYSTEM_FOLDERS.some((folder) => isWithin(folder, file));
  if (isSystem(real)) return { file: isSystem(named) ? named : real, mounts: [] };
  return { file: isWithin(mount, named) ? named : real, mounts: [mount] };
}

/**
 * The version manager whose shim this is: rustup, or one that keeps them in `.NAME/shims`, as rbenv, asdf and mise do.
 */
function managerOf(program: string): string | undefined {
  const folder = dirname(program);
  if (basename(folder) === 'shims') {
    const name = basename(dirname(folder)).replace(/^\./, '');
    return [join(folder, '../bin', name), name].flatMap(onPath)[0];
  }
  const rustup = join(folder, 'rustup');
  return statOf(rustup) && statOf(rustup)?.ino === statOf(program)?.ino ? rustup : undefined;
}

/** The program that a version manager's shim stands for, or nothing if the manager has none. Any other is itself. */
function unshimmed(program: string): string | undefined {
  const manager = managerOf(program);
  return manager ? toolOutput(manager, 'which', basename(program)).split('\n').findLast(isAbsolute) : program;
}

function realPython(program: string): string | undefined {
  const answer = toolOutput(program, '-ISc', 'import os, sys; print("python3=" + os.path.realpath(sys.executable))');
  return /^python3=(.+)/m.exec(answer)?.[1];
}

function realJavac(program: string): string | undefined {
  if (statOf(join(realPath(program), '../../release'))) return realPath(program);
  const home = /java\.home = (.+)/.exec(toolOutput(program, '-J-XshowSettings:properties', '-version'))?.[1];
  return home && join(home, 'bin/javac');
}

export const PYTHON: Toolchain = { names: ['python3', 'python', 'py'], debian: 'python3', trace: realPython };
export const JAVA: Toolchain = { names: ['javac'], debian: 'default-jdk-headless', trace: realJavac };
export const NODE: Toolchain = { names: [process.execPath], debian: 'nodejs' };
export const RUSTC: Toolchain = { names: ['rustc'], debian: 'rustc' };
export const GO: Toolchain = { names: ['go'], debian: 'golang-go' };
export const RUBY: Toolchain = { names: ['ruby'], debian: 'ruby' };

const found = new Map<Toolchain, Tool | undefined>();

export function search({ names, trace = unshimmed }: Omit<Toolchain, 'debian'>): Tool | undefined {
  for (const candidate of names.flatMap(onPath)) {
    const real = trace(candidate);
    const tool = real === undefined ? real : toolAt(real);
    if (tool) return tool;
  }
  return undefined;
}

export function installed(toolchain: Toolchain): Tool | undefined {
  if (!found.has(toolchain)) found.set(toolchain, search(toolchain));
  return found.get(toolchain);
}

/**
 * Identifies a build of a tool without running it, by name, size and date. A packaged tool has the same stamp on every
 * machine.
 */
export function toolStamp({ file }: Tool): string {
  const { size, mtime } = statOf(file) ?? {};
  return `${basename(realPath(file))} ${size} ${mtime?.toISOString()}`;
}

/** Throws an `InputError` if the tool is not installed. */
export function findTool(toolchain: Toolchain): Tool {
  const tool = installed(toolchain);
  if (tool) return tool;
  const { names, debian } = toolchain;
  const where = process.platform === 'linux' ? ` (on Debian, the package ${debian})` : ', and open a new terminal';
  throw new InputError(`${names[0]} is not on the grading machine's PATH; install it${where}`);
}
