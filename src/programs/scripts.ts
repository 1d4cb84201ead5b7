// Where Python, JavaScript and Ruby programs start, and what they need to find their other files.

import { delimiter, posix } from 'node:path';
import { stemOf } from '../batch/paths.js';
import { TEST_FILE } from './choose.js';
import type { SubmittedFile } from './files.js';
import { withReferencesMended } from './mend.js';
import { NOTEBOOK, notebookCode } from './notebook.js';
import { type Arrangement, argument, namesIn, type SourceFile } from './program.js';

/** Each language's way of saying "when this file is the program". */
const MAIN_GUARD = /__name__\s*==\s*["']__main__|require\.main\s*===?|__FILE__\s*==|==\s*__FILE__/;

/** The scripts that say they are programs, or that only tests import. All of them if there is none. */
function startingScripts(sources: readonly SourceFile[], imports: RegExp): SourceFile[] {
  const imported = sources.map(({ path, code }) =>
    namesIn(TEST_FILE.test(path) ? '' : (code.match(imports)?.join(' ') ?? '')),
  );
  const starts = sources.filter(
    ({ path, code }, own) =>
      MAIN_GUARD.test(code) || !imported.some((names, other) => other !== own && names.has(stemOf(path))),
  );
  return starts.length > 0 ? starts : [...sources];
}

const RELATIVE_IMPORT = /^[ \t]*from[ \t]+\./m;
const REQUIRED = /(?<=\b(?:require|import|from)[\s(]{0,8}["'])\.[^"'\n]*/g;

export function pythonStarts(sources: readonly SourceFile[], files: readonly SubmittedFile[] = []): SourceFile[] {
  const notebooks = files
    .filter(({ path }) => NOTEBOOK.test(path))
    .map((file) => ({ ...file, code: notebookCode(file) }));
  return startingScripts([...sources, ...notebooks], /^[ \t]*(?:import|from)\b.*/gm).filter(
    ({ path }) => posix.basename(path) !== '__init__.py' && !NOTEBOOK.test(path),
  );
}

/** A script in a folder may import from any folder above it, as it does in an editor's project. */
export function arrangePython(main: SourceFile): Arrangement {
  const folders = main.path.split('/').slice(0, -1);
  if (folders.length === 0) return { words: { start: [argument(main)] } };
  const above = folders.map((_, depth) => ['.', ...folders.slice(0, depth)].join('/')).reverse();
  // Relative imports work only in a module, whose name can hold no folder with a dot in it.
  const packages = folders.slice(folders.findLastIndex((folder) => folder.includes('.')) + 1);
  const start = RELATIVE_IMPORT.test(main.code) ? ['-m', [...packages, stemOf(main.path)].join('.')] : [argument(main)];
  return { variables: { PYTHONPATH: above.join(delimiter) }, words: { start } };
}

export function rubyStarts(sources: readonly SourceFile[]): SourceFile[] {
  return startingScripts(sources, /^[ \t]*(?:require|require_relative|load)\b.*/gm);
}

export function javaScriptStarts(sources: readonly SourceFile[]): SourceFile[] {
  return startingScripts(sources, REQUIRED);
}

export function arrangeJavaScript(
  _main: SourceFile,
  _sources: readonly SourceFile[],
  files: readonly SubmittedFile[],
): Arrangement {
  // Without a sandbox, Node would otherwise follow a package.json above the temporary folder.
  const top = files.some(({ path }) => path === 'package.json')
    ? []
    : [{ path: 'package.json', bytes: Buffer.from('{}') }];
  return { files: withReferencesMended([...files, ...top], REQUIRED, '.js') };
}
