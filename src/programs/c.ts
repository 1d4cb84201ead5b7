// What C and C++ programs need beyond their compiler's command.

import { posix } from 'node:path';
import { IS_WINDOWS, realPath } from '../batch/paths.js';
import { type SubmittedFile, textOf } from './files.js';
import { edited, withReferencesMended } from './mend.js';
import { toolOutput } from './process.js';
import {
  argument,
  C_COMMENTS_AND_STRINGS,
  type Flags,
  type Language,
  type SourceFile,
  type ToolchainDoubt,
  withoutStrings,
} from './program.js';
import { isForWindows, STAND_INS, WINDOWS_FOLDER, windowsFiles, withoutPauses } from './stand-ins.js';
import { findTool, type Toolchain } from './toolchain.js';

const HEADER = /\.(?:h|hh|hpp|hxx)$/i;
/** The path in `#include "…"`, unless it is a standard header that a class such as `String` could be taken for. */
const INCLUDED = /(?<=include\s{0,8}")(?!(?:(?:string|math|time|search)\.h|\w+)")[^"\n]+/g;
/** Only C++ has standard headers without an ending. */
const CPP_HEADER = /^[ \t]*#[ \t]*include[ \t]*<(?:\w+|bits\/stdc\+\+\.h)>/m;
const VOID_MAIN = /\bvoid\s+main\s*\(\s*(int\b)?/;

const AS_IN_A_CONSOLE = './.console.h';
const USUAL_HEADERS = './.usual.h';
const ADDED: Readonly<Record<string, string>> = {
  // Output to a file is held back, so what a program printed before a crash would be lost. Windows cannot
  // hold back only to the end of a line.
  [AS_IN_A_CONSOLE]: `#include <stdio.h>
__attribute__((constructor)) static void as_in_a_console(void) { setvbuf(stdout, 0, ${IS_WINDOWS ? '_IONBF' : '_IOLBF'}, 0); }
`,
  // Other compilers' headers include these implicitly, so programs get by without including them. Those headers also
  // lack some names that Linux's declare, so the program's own are renamed.
  [USUAL_HEADERS]: [
    ...['ctype', 'limits', 'math', 'stdint', 'stdio', 'stdlib', 'string', 'time'].map((name) => `#include <${name}.h>`),
    '#ifdef __cplusplus',
    ...['algorithm', 'cmath', 'cstring', 'limits', 'sstream', 'string'].map((name) => `#include <${name}>`),
    '#else\n#define getline own_getline\n#endif',
    ...['index', 'j0', 'j1', 'y0', 'y1', 'yn'].map((name) => `#define ${name} own_${name}`),
    '',
  ].join('\n'),
};

/**
 * The usual builds are not optimised, as in a student's editor. Each dialect after the first accepts old code or small
 * mistakes that the earlier ones reject.
 */
function flagsOf(newest: string, ...others: readonly string[]): Flags {
  return {
    usual: [newest, ...others].map((flags) => `${flags} -w -include ${AS_IN_A_CONSOLE}`.split(' ')),
    // An optimiser takes the end of a function that returns nothing for unreachable.
    optimised: `${newest} -O2 -Werror=return-type`.split(' '),
  };
}

const C_FLAGS = flagsOf(
  '-std=gnu11 -fcommon',
  `-std=gnu11 -fcommon -fpermissive -fgnu89-inline -include stdbool.h -include ${USUAL_HEADERS}`,
  '-std=gnu89 -fcommon',
);
const CPP_FLAGS = flagsOf(
  '-std=gnu++20',
  `-std=gnu++17 -fpermissive -include ${USUAL_HEADERS}`,
  `-std=gnu++14 -fpermissive -include ${USUAL_HEADERS}`,
  '-std=gnu++11 -fpermissive',
  '-std=gnu++98 -fpermissive',
  '-std=gnu++2b',
);

const VISUAL_STUDIO_DOUBT: ToolchainDoubt = {
  output:
    /std::exception::exception\(const char|non-const (?:lvalue )?reference .* (?:rvalue|temporary)|before .each\b/,
  cause: 'it may be C++ that only Visual Studio takes',
};
/** A syntax error fails with any compiler. Only errors about names and conversions may be due to Windows. */
const WINDOWS_DOUBT: ToolchainDoubt = {
  output: /not declared|undeclared|undefined reference|unknown type|not name a type|cannot bind|no match/,
  cause: 'it was written for Windows, and may need what only a compiler there has',
};

/** Newer compilers stop a function that returns nothing, even unoptimised, unless they are given one of these. */
const LENIENT_RETURN = ['-fno-unreachable-traps', '-fno-strict-return'];
let knownLenient: string[] | undefined;

function cppFlags(): Flags {
  knownLenient ??= LENIENT_RETURN.filter((flag) => toolOutput(findTool(GPP).file, flag, '-E', '-xc++', '-') !== '');
  return { ...CPP_FLAGS, usual: CPP_FLAGS.usual.map((flags) => [...flags, ...(knownLenient ?? [])]) };
}

function notCached(program: string): string | undefined {
  return realPath(program).includes('ccache') ? undefined : program;
}

export const GCC: Toolchain = { names: ['gcc', 'clang', 'cc'], debian: 'gcc', trace: notCached };
export const GPP: Toolchain = { names: ['g++', 'clang++', 'c++'], debian: 'g++', trace: notCached };

export function hasMain({ code }: SourceFile): boolean {
  return /(?:^|\b(?:int|void|auto|signed|int32_t)\s+)(?:_t)?main\s*\(/m.test(code);
}

/** The sources to link with `main`. Of two copies of one file, such as a backup, it is the one beside `main`. */
function linkedWith(main: SourceFile, sources: readonly SourceFile[]): SourceFile[] {
  const nameOf = (path: string): string => posix.basename(path.replaceAll('\\', '/')).toLowerCase();
  const included = new Set(sources.flatMap(({ code }) => code.match(INCLUDED) ?? []).map(nameOf));
  const parts = sources.filter(
    (source) => source.path !== main.path && !hasMain(source) && !included.has(nameOf(source.path)),
  );
  const beside = ({ path }: SourceFile): boolean => posix.dirname(path) === posix.dirname(main.path);
  const namesBeside = new Set(parts.filter(beside).map(({ path }) => nameOf(path)));
  return parts.filter((source) => beside(source) || !namesBeside.has(nameOf(source.path)));
}

/** Visual Studio takes `void main`, which g++ refuses and gcc ends with a chance status. It gets a caller. */
function withIntMain(file: SubmittedFile, { code }: SourceFile): SubmittedFile {
  const found = VOID_MAIN.exec(code);
  if (!found) return file;
  const caller = `int main(int count, char **words) { void_main(${found[1] ? 'count, words' : ''}); }`;
  return edited(file, (text) => `${text.replace(/\b(void\s+)main\b/g, '$1void_main')}\n\n${caller}\n`);
}

/** A header in angle brackets comes with a compiler or a library. One in quotes was the student's to hand in. */
function headerDoubts(code: string): ToolchainDoubt[] {
  const names = code.match(/(?<=include\s{0,8}<)[\w./]+(?=>)/g) ?? [];
  const output = new RegExp(`fatal error: '?(?:${names.join('|')})(?:: No such file|' file not found)`);
  return [{ output, cause: 'it needs a header that this machine lacks' }];
}

export function arrangeC(usual: Toolchain): Language['arrange'] {
  return (main, sources, given) => {
    const toolchain = CPP_HEADER.test(main.code) ? GPP : usual;
    const files = withReferencesMended(given, INCLUDED)
      .map(withoutPauses)
      .map((file) => (file.path === main.path ? withIntMain(file, main) : file));
    const headers = files.filter(({ path }) => HEADER.test(path));
    const code = [...sources, ...headers.map((file) => ({ code: textOf(file) }))];
    const text = code.map((one) => one.code).join('\n');
    const forWindows = windowsFiles(text, withoutStrings(code, C_COMMENTS_AND_STRINGS));
    const folders = new Set(headers.map(({ path }) => `./${posix.dirname(path)}`)).add(WINDOWS_FOLDER);
    const includes = [
      ...[...folders].flatMap((folder) => ['-idirafter', folder]),
      ...(forWindows.some(({ path }) => path === STAND_INS) ? ['-include', STAND_INS] : []),
    ];
    const added = Object.entries(ADDED).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
    return {
      files: [...files, ...added, ...forWindows],
      toolchain,
      flags: toolchain === GPP ? cppFlags() : C_FLAGS,
      words: { includes, sources: [main, ...linkedWith(main, sources)].map(argument) },
      doubts: [...headerDoubts(text), VISUAL_STUDIO_DOUBT, ...(isForWindows(text) ? [WINDOWS_DOUBT] : [])],
    };
  };
}
