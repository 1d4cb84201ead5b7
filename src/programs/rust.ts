// Rust is built by rustc alone, since Cargo would want the network. The edition and the library's name are Cargo's.
import { posix } from 'node:path';
import { nearestAbove, type SubmittedFile, textOf } from './files.js';
import { type Arrangement, argument, type SourceFile, type ToolchainDoubt } from './program.js';

/** Takes rustc, the main source, the name and source of the package's library or two empty words, and the flags. */
export const BUILD_RUST: string = `rustc=("$1" "\${@:5}" --cap-lints allow -C codegen-units=1 -C strip=debuginfo)
if [[ $4 ]]; then "\${rustc[@]}" --crate-type rlib --crate-name "$3" -o ./lib.rlib "$4" && mv lib.rlib "lib$3.rlib" || exit; fi
exec "\${rustc[@]}" --crate-name program \${4:+--extern "$3=lib$3.rlib"} -o ./.program "$2"`;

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
  const words = { library: isUsed ? [name, argument(library)] : ['', ''] };
  return { words, flags: { usual: [['--edition', edition, '-O']] }, doubts: DOUBTS };
}
