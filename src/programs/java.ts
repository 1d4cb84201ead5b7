// Java wants each file named after its public class and filed under its package. Uploads seldom
// keep either, so the sources are laid out afresh from what they declare.
import { dirname, join } from 'node:path';
import { stemOf } from '../batch/paths.js';
import type { SubmittedFile } from './files.js';
import { type Arrangement, argument, C_COMMENTS_AND_STRINGS, type Source } from './program.js';
import { findTool, JAVA } from './toolchain.js';

export const SOURCES = '.sources';
export const CLASSES = '.classes';
/** A brace, a type's declaration with its modifiers, or a main method. */
const LANDMARK =
  /[{}]|(\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+){0,3})?(?<!\.)\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\b)/gu;
const NEEDS_TEST_LIBRARY = /^[ \t]*import\s+(?:static\s+)?(?:org\.junit|junit|org\.testng)\b/m;

interface Declarations {
  readonly packages: string[];
  /** What the file must be called, without `.java`. */
  readonly stem: string;
  /** The class with the main method, as `Outer$Inner`. */
  readonly mainClass?: string;
}

function declarationsIn({ path, code }: Source): Declarations {
  const bare = code.replace(C_COMMENTS_AND_STRINGS, '""');
  const packages = /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(bare)?.[1].split('.').filter(Boolean) ?? [];
  const enclosing: (string | undefined)[] = [];
  let declared: string | undefined;
  let publicType: string | undefined;
  let mainClass: string | undefined;
  for (const [landmark, isPublic, name] of bare.matchAll(LANDMARK)) {
    if (landmark === '{') enclosing.push(declared);
    else if (landmark === '}') enclosing.pop();
    else if (name === undefined && (mainClass === undefined || enclosing.join() === publicType))
      mainClass = enclosing.join('$') || stemOf(path);
    if (isPublic && enclosing.length === 0) publicType ??= name;
    declared = name;
  }
  return { packages, stem: publicType ?? stemOf(path), mainClass };
}

/** The file where javac expects it. */
function laidOut(source: Source): SubmittedFile {
  const { packages, stem } = declarationsIn(source);
  return { path: [SOURCES, ...packages, `${stem}.java`].join('/'), bytes: source.bytes };
}

/** The `java` that belongs with the compiler. */
export function javaCommand(): string[] {
  return [join(dirname(findTool(JAVA).file), 'java')];
}

export function hasMainMethod(source: Source): boolean {
  return declarationsIn(source).mainClass !== undefined;
}

export function arrangeJava(main: Source, sources: readonly Source[], files: readonly SubmittedFile[]): Arrangement {
  const { packages, stem, mainClass } = declarationsIn(main);
  const others = sources.filter((source) => source.path !== main.path && !NEEDS_TEST_LIBRARY.test(source.code));
  // Later entries win, so that a stray copy of the main file does not replace it.
  const placed = [...new Map([...others, main].map((source) => [laidOut(source).path, source])).values()];
  // Another program in the submission is compiled only if this one turns out to use it.
  const helpers = placed.filter((source) => source !== main && !hasMainMethod(source));
  return {
    files: [...files, ...placed.map(laidOut)],
    words: {
      sources: [main, ...helpers].map(laidOut).map(argument),
      java: javaCommand(),
      start: [[...packages, mainClass ?? stem].join('.').replace(/^[-@]/, '_')],
    },
  };
}
