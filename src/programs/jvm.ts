// Java, Kotlin and Scala: which class holds a program's main function, and what runs it.
//
// Java wants each file named after its public class and filed under its package. Uploads seldom keep either, so its
// sources are laid out afresh from what they declare.
import { delimiter, dirname, extname, join } from 'node:path';
import { realPath, stemOf } from '../batch/paths.js';
import type { SubmittedFile } from './files.js';
import {
  type Arrangement,
  argument,
  builtWith,
  C_COMMENTS_AND_STRINGS,
  type SourceFile,
  type ToolchainDoubt,
} from './program.js';
import { findTool, JAVA, type Toolchain } from './toolchain.js';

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

function declarationsIn({ path, code }: SourceFile): Declarations {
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
function laidOut(source: SourceFile): SubmittedFile {
  const { packages, stem } = declarationsIn(source);
  return { path: [SOURCES, ...packages, `${stem}.java`].join('/'), bytes: source.bytes };
}

/** The `java` that belongs with the compiler. */
function javaCommand(): string[] {
  const { file } = findTool(JAVA);
  return [join(dirname(file), `java${extname(file)}`)];
}

export function hasJavaMain(source: SourceFile): boolean {
  return declarationsIn(source).mainClass !== undefined;
}

export function arrangeJava(
  main: SourceFile,
  sources: readonly SourceFile[],
  files: readonly SubmittedFile[],
): Arrangement {
  const { packages, stem, mainClass } = declarationsIn(main);
  const others = sources.filter((source) => source.path !== main.path && !NEEDS_TEST_LIBRARY.test(source.code));
  // Later entries win, so that a stray copy of the main file does not replace it.
  const placed = [...new Map([...others, main].map((source) => [laidOut(source).path, source])).values()];
  // Another program in the submission is compiled only if this one turns out to use it.
  const helpers = placed.filter((source) => source !== main && !hasJavaMain(source));
  return {
    files: [...files, ...placed.map(laidOut)],
    words: {
      sources: [main, ...helpers].map(laidOut).map(argument),
      java: javaCommand(),
      start: [[...packages, mainClass ?? stem].join('.').replace(/^[-@]/, '_')],
    },
  };
}

export const JAR = './.program.jar';
export const KOTLIN: Toolchain = { names: ['kotlinc'], debian: 'kotlin' };
export const SCALA: Toolchain = { names: ['scalac'], debian: 'scala' };

const KOTLIN_MAIN = /(@JvmStatic\s+(?:public\s+)?)?\bfun\s+main\s*\(/;
const SCALA_MAIN = /@main\s+def\s+(\w+)|\bobject\s+(\w+)\s+extends\s+(?:[\w.]+\s+with\s+)?App\b|\bdef\s+main\s*\(/;

const NO_MAIN_CLASS: ToolchainDoubt = {
  output: /Could not find or load main class|Main method (?:not found|is not static)/,
  cause: 'the class at which it starts could not be told',
};
const KOTLIN_DOUBTS: readonly ToolchainDoubt[] = [
  NO_MAIN_CLASS,
  { output: /unresolved reference:? '?(?:kotlinx|org|com)\b/i, cause: 'it needs a library, and none is fetched' },
  {
    output:
      /unresolved reference: (?:readln\w*|(?:upper|lower)case\w*|\w+OrNull|(?:sum|min|max|firstNotNull)Of|build(?:List|Map|Set)|ArrayDeque|remove(?:First|Last)|appendLine|digitToInt|code|entries)\b|only available since|experimental/i,
    cause: 'it may need a newer Kotlin than this machine has',
  },
  {
    output: /error: (?:expecting|unexpected)/i,
    code: /\.\.<|,\s*\)|\b(?:fun|sealed) interface\b|\b(?:data object|value class)\b/,
    cause: 'its syntax may be newer than the Kotlin on this machine',
  },
];
const SCALA_DOUBTS: readonly ToolchainDoubt[] = [
  NO_MAIN_CLASS,
  {
    output: /\.scala:\d+: error/,
    code: /@main\b|\b(?:then|enum|given|extension)\s|^[ \t]*(?:object|class|trait)\b.*:[ \t]*\r?$|\bimport\s[\w.]+\.\*|\b(?:for|while)\s+[^({\s]|\bmatch[ \t]*\r?$/m,
    cause: 'it looks like Scala 3, and this machine has Scala 2',
  },
  {
    output: /is not a member of package|\b(?:LazyList|Using|ArrayDeque|to(?:Int|Long)Option|m(?:in|ax)(?:By)?Option)\b/,
    cause: 'it needs a library, or a newer Scala than this machine has',
  },
];

function packagesOf({ code }: SourceFile): string[] {
  return [...code.matchAll(/^[ \t]*package[ \t]+(?!object\b)([\p{L}\p{N}_.]+)/gmu)].map(([, name]) => name);
}

/** The class or object that holds this place: the last before it of those that are indented least. */
function holderAt(code: string, place: number, keyword: string): string | undefined {
  const declaration = new RegExp(`^([ \\t]*)(?:[a-z]+ ){0,2}(?:${keyword}) +(\\w+)`, 'gm');
  const found = [...code.slice(0, place).matchAll(declaration)];
  const least = Math.min(...found.map(([, indent]) => indent.length));
  return found.findLast(([, indent]) => indent.length === least)?.[2];
}

export function hasKotlinMain({ code }: SourceFile): boolean {
  return KOTLIN_MAIN.test(code);
}

export function hasScalaMain({ code }: SourceFile): boolean {
  return SCALA_MAIN.test(code);
}

/** A top-level function is in a class named after its file, as `MainKt` is after main.kt. */
function kotlinClass({ path, code }: SourceFile): string {
  const found = KOTLIN_MAIN.exec(code);
  const stem = stemOf(path).replace(/[^\p{L}\p{N}]/gu, '_');
  const ofFile = `${stem.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/^\d/, '_$&')}Kt`;
  const holder = found?.[1] && holderAt(code, found.index, 'object|class');
  return holder ?? /@file:\s*JvmName\("(\w+)"/.exec(code)?.[1] ?? ofFile;
}

function scalaClass({ code }: SourceFile): string {
  const found = SCALA_MAIN.exec(code);
  return found?.[1] ?? found?.[2] ?? holderAt(code, found?.index ?? 0, 'object') ?? 'Main';
}

export function arrangeKotlin(main: SourceFile, sources: readonly SourceFile[]): Arrangement {
  const start = [[...packagesOf(main), kotlinClass(main)].join('.')];
  const words = { sources: builtWith(main, sources, hasKotlinMain), java: javaCommand(), classes: [JAR], start };
  return { words, doubts: KOTLIN_DOUBTS };
}

export function arrangeScala(main: SourceFile, sources: readonly SourceFile[]): Arrangement {
  const start = [[...packagesOf(main), scalaClass(main)].join('.')];
  const classes = [`${JAR}${delimiter}${join(realPath(findTool(SCALA).file), '../../lib/*')}`];
  const words = { sources: builtWith(main, sources, hasScalaMain), java: javaCommand(), classes, start };
  return { words, doubts: SCALA_DOUBTS };
}
