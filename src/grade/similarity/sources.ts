// The files of a submission that are compared, and how each one writes its comments.
import { extname } from 'node:path';
import type { SubmittedFile } from '../../programs/files.js';
import { LANGUAGES } from '../../programs/languages.js';
import { properlyNamed } from '../../programs/mend.js';
import { C_COMMENTS_AND_STRINGS, type Language } from '../../programs/program.js';
import { decodeBytes } from '../../text/decode.js';

export interface SourceText {
  readonly path: string;
  readonly syntax: Syntax;
  /** With `\n` between its lines. */
  readonly text: string;
}

type Syntax = Pick<Language, 'name' | 'commentsAndStrings' | 'textOf'>;

/** Of one submission. Small files are read first, so that a bundled library cannot crowd out the program. */
const MOST_CHARACTERS = 512 * 1024;
const HEADER = /\.(?:h|hh|hpp)$/i;
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages)\//;
/** For the instructor's own languages, by extension. Any other is taken to write comments as C does. */
const OTHER_COMMENTS: readonly (readonly [RegExp, RegExp])[] = [
  [/\.(?:pl|r|jl|sh|exs?|nim|cr|tcl|awk|ps1)$/i, /#.*|"(?:\\.|[^"\\\n])*"|'[^'\n]*'/g],
  [/\.php$/i, new RegExp(`#.*|${C_COMMENTS_AND_STRINGS.source}`, 'g')],
  [/\.(?:hs|elm|lua|ad[bs])$/i, /--\[\[[\s\S]*?(?:\]\]|$)|\{-[\s\S]*?(?:-\}|$)|--.*|"(?:\\.|[^"\\\n])*"/g],
  [/\.(?:ml|sml|fsx?|pas)$/i, /\(\*(?!\))[\s\S]*?(?:\*\)|$)|\/\/.*|"(?:\\.|[^"\\\n])*"/g],
  [/\.(?:lisp|scm|rkt|clj)$/i, /;.*|"(?:\\.|[^"\\\n])*"/g],
  [/\.(?:erl|m|pro)$/i, /%.*|"(?:\\.|[^"\\\n])*"/g],
];

function syntaxOf(path: string, extensions: readonly string[]): Syntax | undefined {
  const builtIn = LANGUAGES.find(({ extension }) => extension.test(path));
  if (builtIn) return builtIn;
  const name = path.toLowerCase();
  if (!HEADER.test(name) && !extensions.some((extension) => name.endsWith(extension.toLowerCase()))) return undefined;
  const comments = OTHER_COMMENTS.find(([extension]) => extension.test(name))?.[1];
  return { name: extname(name), commentsAndStrings: comments ?? C_COMMENTS_AND_STRINGS };
}

/** Shortest first. `extensions` are those of the instructor's own languages. */
export function sourcesOf(files: readonly SubmittedFile[], extensions: readonly string[]): SourceText[] {
  const own = files.filter(({ path }) => !INSTALLED.test(path)).map(properlyNamed);
  const sources: SourceText[] = [];
  let room = MOST_CHARACTERS;
  for (const file of own.sort((a, b) => a.bytes.length - b.bytes.length)) {
    const syntax = syntaxOf(file.path, extensions);
    if (!syntax || room <= 0) continue;
    const text = syntax.textOf?.(file).slice(0, room) ?? decodeBytes(file.bytes.subarray(0, room)).text;
    sources.push({ path: file.path, syntax, text: text.replace(/\r\n?/g, '\n') });
    room -= text.length;
  }
  return sources;
}
