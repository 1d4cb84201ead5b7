// Rust is built by rustc alone, since Cargo would want the network. The edition and the library's name are Cargo's.

import { posix } from 'node:path';
import { nearestAbove, type SubmittedFile, textOf } from './files.js';
import { type Arrangement, argument, type CommandTemplate, type SourceFile, type ToolchainDoubt } from './program.js';

export const RUST_COMPILER: CommandTemplate =
  '{tool} {flags} --cap-lints allow -C codegen-units=1 -C strip=debuginfo'.split(' ');

/** An apostrophe may open a lifetime, so only a whole character counts as a literal. */
export const RUST_COMMENTS_AND_STRINGS: RegExp = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|("(?:\\.|[^"\\\n])*"?|'\\?.')/g;

const DOUBTS: readonly ToolchainDoubt[] = [
  {
    output: /can't find crate|(?:undeclared|missing|unlinked) crate|file not found for module/,
    cause: 'it needs a crate or a module that was not handed in, and none is fetched',
  },
  { output: /E0658|E0554|--edition|edition \d+ is unstable/, cause: 'it needs a newer Rust than this machine has' },
  { output: /CARGO_\w+|OUT_DIR/, cause: 'it can be built only by Cargo' },
];

export function arrangeRust(
  main: SourceFile,
  sources: readonly SourceFile[],
  files: readonly SubmittedFile[],
): Arrangement {
  const manifest = nearestAbove(main, 'Cargo.toml', files);
  const settings = manifest ? textOf(manifest) : '';
  const edition = /^edition\s*=\s*["'](\d+)/m.exec(settings)?.[1] ?? '2021';
  const nameIn = (table: string): string | undefined =>
    new RegExp(`^\\[${table}\\][^[]*?^name\\s*=\\s*["']([\\w-]+)`, 'm').exec(settings)?.[1].replaceAll('-', '_');
  const name = nameIn('lib') ?? nameIn('package');
  const library = nearestAbove(main, 'lib.rs', sources);
  const isUsed = name && library && posix.basename(main.path) !== 'lib.rs' && main.code.includes(name);
  const alone = { words: { library: [] }, flags: { usual: [['--edition', edition, '-O']] }, doubts: DOUBTS };
  if (!isUsed) return alone;
  const built = `lib${name}.rlib`;
  return {
    ...alone,
    libraryBuild: [...RUST_COMPILER, '--crate-type', 'rlib', '--crate-name', name, '-o', built, '{librarySource}'],
    words: { library: ['--extern', `${name}=${built}`], librarySource: [argument(library)] },
  };
}
