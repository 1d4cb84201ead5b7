// Builds the solvers in `peers/` for this processor. Each is run as `PROGRAM IN OUT THREADS`.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/batch/package.js';

export interface Peer {
  readonly name: string;
  /** Absent if it could not be built. */
  readonly program?: string;
  /** The versions that it was built with, or why it was not. */
  readonly remark: string;
}

const FOLDER: string = packagePath('dist/peers');
/** Where Debian's librust-aho-corasick-dev puts the crate, which saves a download. */
const DEBIAN_CRATES = '/usr/share/cargo/registry';

/** What the tool printed. It throws if the tool is missing or fails. */
function run(tool: string, args: readonly string[], folder: string = '.'): string {
  const env = { ...process.env, RUSTFLAGS: '-C target-cpu=native --cap-lints allow' };
  const { error, status, stdout, stderr } = spawnSync(tool, args, { cwd: join(FOLDER, folder), env, encoding: 'utf8' });
  if (error) throw new Error(`there is no ${tool}`);
  if (status !== 0) throw new Error(`${tool} could not build it (${stderr.trim().split('\n')[0]})`);
  return stdout.trim();
}

function native(): Omit<Peer, 'name'> {
  run('g++', ['-O3', '-march=native', '-std=c++17', '-pthread', 'native.cpp', '-o', 'native']);
  return { program: join(FOLDER, 'native'), remark: `g++ ${run('g++', ['-dumpfullversion'])}` };
}

function ahoCorasick(): Omit<Peer, 'name'> {
  const hasCrate =
    existsSync(DEBIAN_CRATES) && readdirSync(DEBIAN_CRATES).some((name) => name.startsWith('aho-corasick-0.7'));
  const offline = [
    '--offline',
    '--config',
    'source.crates-io.replace-with="debian"',
    '--config',
    `source.debian.directory="${DEBIAN_CRATES}"`,
  ];
  run('cargo', ['build', '--quiet', '--release', ...(hasCrate ? offline : [])], 'aho-corasick');
  const lock = readFileSync(join(FOLDER, 'aho-corasick/Cargo.lock'), 'utf8');
  const crate = /"aho-corasick"\nversion = "(.*)"/.exec(lock)?.[1];
  return {
    program: join(FOLDER, 'aho-corasick/target/release/aho-corasick-peer'),
    remark: `aho-corasick ${crate}, rustc ${run('rustc', ['--version']).split(' ')[1]}`,
  };
}

export function buildPeers(): Peer[] {
  cpSync(packagePath('bench/peers'), FOLDER, { recursive: true, preserveTimestamps: true });
  return Object.entries({ 'C++': native, Rust: ahoCorasick }).map(([name, build]) => {
    try {
      return { name, ...build() };
    } catch (error) {
      return { name, remark: `left out, as ${(error as Error).message}` };
    }
  });
}
