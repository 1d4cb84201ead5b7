// Kotlin and Scala: which class a source's main function ends up in, and what runs it.
import { join } from 'node:path';
import { realPath, stemOf } from '../batch/paths.js';
import { javaCommand } from './java.js';
import { type Arrangement, builtWith, type Source, type ToolchainDoubt } from './program.js';
import { findTool, type Toolchain } from './toolchain.js';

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

function packagesOf({ code }: Source): string[] {
  return [...code.matchAll(/^[ \t]*package[ \t]+(?!object\b)([\p{L}\p{N}_.]+)/gmu)].map(([, name]) => name);
}

/** The class or object that holds this place: the last before it of those that are indented least. */
function holderAt(code: string, place: number, keyword: string): string | undefined {
  const declaration = new RegExp(`^([ \\t]*)(?:[a-z]+ ){0,2}(?:${keyword}) +(\\w+)`, 'gm');
  const found = [...code.slice(0, place).matchAll(declaration)];
  const least = Math.min(...found.map(([, indent]) => indent.length));
  return found.findLast(([, indent]) => indent.length === least)?.[2];
}

export function hasKotlinMain({ code }: Source): boolean {
  return KOTLIN_MAIN.test(code);
}

export function hasScalaMain({ code }: Source): boolean {
  return SCALA_MAIN.test(code);
}

/** A top-level function is in a class named after its file, as `MainKt` is after main.kt. */
function kotlinClass({ path, code }: Source): string {
  const found = KOTLIN_MAIN.exec(code);
  const stem = stemOf(path).replace(/[^\p{L}\p{N}]/gu, '_');
  const ofFile = `${stem.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/^\d/, '_$&')}Kt`;
  const holder = found?.[1] && holderAt(code, found.index, 'object|class');
  return holder ?? /@file:\s*JvmName\("(\w+)"/.exec(code)?.[1] ?? ofFile;
}

function scalaClass({ code }: Source): string {
  const found = SCALA_MAIN.exec(code);
  return found?.[1] ?? found?.[2] ?? holderAt(code, found?.index ?? 0, 'object') ?? 'Main';
}

export function arrangeKotlin(main: Source, sources: readonly Source[]): Arrangement {
  const start = [[...packagesOf(main), kotlinClass(main)].join('.')];
  const words = { sources: builtWith(main, sources, hasKotlinMain), java: javaCommand(), classes: [JAR], start };
  return { words, doubts: KOTLIN_DOUBTS };
}

export function arrangeScala(main: Source, sources: readonly Source[]): Arrangement {
  const start = [[...packagesOf(main), scalaClass(main)].join('.')];
  const classes = [`${JAR}:${join(realPath(findTool(SCALA).file), '../../lib/*')}`];
  const words = { sources: builtWith(main, sources, hasScalaMain), java: javaCommand(), classes, start };
  return { words, doubts: SCALA_DOUBTS };
}
