// Builds the native peer in `peer/`: Rust, the aho-corasick crate, threads and safe writes.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/batch/package.js';

/** Where Debian's librust-aho-corasick-dev puts the crate, which saves a download. */
const DEBIAN_CRATES = '/usr/share/cargo/registry';

/** The peer's program, or why there is none. */
export function buildPeer(): { program: string } | { missing: string } {
  const folder = packagePath('dist/peer');
  cpSync(packagePath('bench/peer'), folder, { recursive: true, preserveTimestamps: true });
  const hasCrate =
    existsSync(DEBIAN_CRATES) && readdirSync(DEBIAN_CRATES).some((name) => name.startsWith('aho-corasick-0.7'));
  const offline = [
    '--offline',
    '--config',
    'source.crates-io.replace-with="debian"',
    '--config',
    `source.debian.directory="${DEBIAN_CRATES}"`,
  ];
  const { error, status, stderr } = spawnSync(
    'cargo',
    ['build', '--quiet', '--release', ...(hasCrate ? offline : [])],
    {
      cwd: folder,
      env: { ...process.env, RUSTFLAGS: '-C target-cpu=native --cap-lints allow' },
      encoding: 'utf8',
    },
  );
  if (error) return { missing: 'there is no Rust toolchain' };
  if (status !== 0) return { missing: `cargo could not build it (${stderr.trim().split('\n')[0]})` };
  return { program: join(folder, 'target/release/aho-corasick-peer') };
}
