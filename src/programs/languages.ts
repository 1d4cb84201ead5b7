// The languages that are built in.

import { IS_WINDOWS } from '../batch/paths.js';
import { arrangeC, GCC, GPP, hasMain } from './c.js';
import { arrangeCSharp, DOTNET, hasCSharpMain, MCS, MONO } from './csharp.js';
import { arrangeGo, hasGoMain } from './go.js';
import {
  arrangeJava,
  arrangeKotlin,
  arrangeScala,
  CLASSES,
  hasJavaMain,
  hasKotlinMain,
  hasScalaMain,
  JAR,
  KOTLIN,
  SCALA,
  SOURCES,
} from './jvm.js';
import { arrangeNotebook, NOTEBOOK, NOTEBOOK_RUNNER, notebookCode } from './notebook.js';
import { C_COMMENTS_AND_STRINGS, EXECUTABLE, type Language, type ToolchainDoubt } from './program.js';
import { arrangeRust, RUST_COMMENTS_AND_STRINGS, RUST_COMPILER } from './rust.js';
import { arrangeJavaScript, arrangePython, javaScriptStarts, pythonStarts, rubyStarts } from './scripts.js';
import { GO, JAVA, NODE, PYTHON, RUBY, RUSTC } from './toolchain.js';

const PARSE_PYTHON = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;
/** One collector thread, few compiler threads, and no file left in /tmp. */
const JVM = ['-XX:+UseSerialGC', '-XX:ActiveProcessorCount=2', '-XX:-UsePerfData'];
const JAVAC = [...JVM, '-XX:TieredStopAtLevel=1', '-Xmx1g'].map((flag) => `-J${flag}`);

const RUN_JAVA = ['{java}', ...JVM, '-Xmx{memory}m', '-Xss8m', '-Dfile.encoding=UTF-8', '-cp'];
const HASH_COMMENTS_AND_STRINGS = /#.*|("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/g;
const PYTHON_READS =
  /\b(?:input\s*\(|stdin|fileinput|argv|argparse|read_text|open\s*\((?![^)\n]{0,200}["'][wa]b?["']))/;
const LACKS_LIBRARY = 'it needs a library that this machine lacks';
const PYTHON_DOUBTS: readonly ToolchainDoubt[] = [
  { output: /No module named/, cause: 'it needs a module that is neither on this machine nor in the submission' },
  {
    output: /Missing parentheses in call to 'print'|name '(?:raw_input|xrange)' is not defined/,
    cause: 'it looks like Python 2, and this machine has Python 3',
  },
  {
    output: /SyntaxError: f-string(?:: unmatched|: expecting '\}'| expression part cannot include a backslash)/,
    cause: 'it may need a newer Python than this machine has',
  },
];
const JAVA_DOUBTS: readonly ToolchainDoubt[] = [
  {
    output: /error: package [\w.]+ does not exist|symbol: +(?:variable|class) (?:Std(?:In|Out|Random)|In)$/m,
    cause: LACKS_LIBRARY,
  },
  {
    output:
      /preview feature|not supported in -source|Main method (?:not found|is not static)|symbol: +(?:variable IO|method (?:get|add|remove)(?:First|Last)\()/,
    cause: 'it may need a newer Java than this machine has',
  },
];
const JVM_READS =
  /\bSystem\s*\.\s*`?in\b|\b(?:Scanner|File(?:Reader|InputStream)?|Files|StdIn|Source|stdin|read(?:ln\w*|Line))\b|\bargs\s*[[(]\s*\d/;

const C_LIKE = {
  commentsAndStrings: C_COMMENTS_AND_STRINGS,
  starts: (sources) => sources.filter(hasMain),
  // Programs for a contest judge open their author's own files unless ONLINE_JUDGE is defined.
  build: [
    '{tool}',
    '-pipe',
    '-pthread',
    '-DONLINE_JUDGE',
    '-o',
    EXECUTABLE,
    '{sources}',
    '{flags}',
    '{includes}',
    '-lm',
    // Windows would give a quarter of the stack that Linux does, or less.
    ...(IS_WINDOWS ? [`-Wl,--stack,${8 * 2 ** 20}`] : []),
  ],
  run: [EXECUTABLE],
} satisfies Partial<Language>;

const ON_THE_JVM = {
  commentsAndStrings: C_COMMENTS_AND_STRINGS,
  readsInput: JVM_READS,
  sharesNames: true,
  needs: [JAVA],
  run: [...RUN_JAVA, '{classes}', '{start}'],
  runtimeMiB: 128,
} satisfies Partial<Language>;

export const LANGUAGES: readonly Language[] = [
  {
    name: 'Python',
    extension: /\.py$/i,
    commentsAndStrings: HASH_COMMENTS_AND_STRINGS,
    readsInput: PYTHON_READS,
    starts: pythonStarts,
    toolchain: PYTHON,
    parse: ['{tool}', '-Ic', PARSE_PYTHON, '{}'],
    run: ['{tool}', '{flags}', '{start}'],
    arrange: arrangePython,
    doubts: PYTHON_DOUBTS,
    control: { path: 'main.py', text: 'print("ok")' },
  },
  {
    name: 'JavaScript',
    extension: /\.[cm]?js$/i,
    commentsAndStrings: C_COMMENTS_AND_STRINGS,
    readsInput: /\b(?:stdin|argv|readFile(?:Sync)?|createReadStream)\b/,
    starts: javaScriptStarts,
    toolchain: NODE,
    parse: ['{tool}', '--check', '{}'],
    run: ['{tool}', '--max-old-space-size={memory}', '{flags}', '{}'],
    runtimeMiB: 64,
    arrange: arrangeJavaScript,
    doubts: [{ output: /Cannot find (?:module|package) '[^./]/, cause: LACKS_LIBRARY }],
    control: { path: 'main.js', text: 'console.log("ok")' },
  },
  {
    name: 'Java',
    extension: /(?<!module-info|package-info)\.java$/i,
    commentsAndStrings: C_COMMENTS_AND_STRINGS,
    readsInput: JVM_READS,
    starts: (sources) => sources.filter(hasJavaMain),
    toolchain: JAVA,
    build: [
      '{tool}',
      ...JAVAC,
      // Otherwise a program's first `+` on strings has Java make classes, which takes a fifth of a short run.
      '-XDstringConcat=inline',
      ...`-encoding UTF-8 -nowarn -proc:none -sourcepath ${SOURCES} -d ${CLASSES} {flags} {sources}`.split(' '),
    ],
    run: [...RUN_JAVA, CLASSES, '{start}'],
    runtimeMiB: 128,
    arrange: arrangeJava,
    doubts: JAVA_DOUBTS,
    control: {
      path: 'Main.java',
      text: 'class Main { public static void main(String[] args) { System.out.print("ok"); } }',
    },
  },
  {
    name: 'C',
    extension: /\.c$/,
    readsInput: /\b(?:f?scanf|stdin|getchar|f?gets|f?getc|getline|f?read)\b/,
    toolchain: GCC,
    otherToolchains: [GPP],
    arrange: arrangeC(GCC),
    control: { path: 'main.c', text: '#include <stdio.h>\nint main(void) { puts("ok"); }' },
    ...C_LIKE,
  },
  {
    name: 'C++',
    extension: /\.(?:cpp|cc|cxx|c\+\+|CPP|C)$/,
    readsInput: /\b(?:cin|f?scanf|stdin|getchar|fgets|getline|f?read|ifstream)\b/,
    toolchain: GPP,
    arrange: arrangeC(GPP),
    control: { path: 'main.cpp', text: '#include <iostream>\nint main() { std::cout << "ok"; }' },
    ...C_LIKE,
  },
  {
    name: 'Rust',
    extension: /\.rs$/i,
    commentsAndStrings: RUST_COMMENTS_AND_STRINGS,
    readsInput: /\b(?:stdin|args|read_to_string|File::open)\b/,
    sharesNames: true,
    starts: (sources) => sources.filter(({ code }) => /\bfn\s+main\s*\(/.test(code)),
    toolchain: RUSTC,
    // On Windows, rustc finds Microsoft's linker by itself.
    needs: IS_WINDOWS ? [] : [GCC],
    commands: ['rustc', 'cargo'],
    build: [...RUST_COMPILER, '--crate-name', 'program', '{library}', '-o', EXECUTABLE, '{}'],
    run: [EXECUTABLE],
    arrange: arrangeRust,
    control: { path: 'main.rs', text: 'fn main() { print!("ok"); }' },
  },
  {
    name: 'Go',
    extension: /\.go$/,
    commentsAndStrings: C_COMMENTS_AND_STRINGS,
    readsInput: /\b(?:Stdin|Args|Scan\w*|Open|ReadFile)\b/,
    sharesNames: true,
    starts: (sources) => sources.filter(hasGoMain),
    toolchain: GO,
    build: ['{tool}', 'build', '-o', '{executable}', '{flags}', '{sources}'],
    run: [EXECUTABLE],
    arrange: arrangeGo,
    control: { path: 'main.go', text: 'package main\nimport "fmt"\nfunc main() { fmt.Print("ok") }' },
  },
  {
    name: 'C#',
    extension: /\.cs$/i,
    commentsAndStrings: C_COMMENTS_AND_STRINGS,
    readsInput: /\b(?:Read\w*|OpenStandardInput|StreamReader|Console\.In)\b/,
    sharesNames: true,
    starts: (sources) => sources.filter(hasCSharpMain),
    toolchain: MCS,
    otherToolchains: [MONO, DOTNET],
    flags: { usual: [['-optimize+', '-unsafe']] },
    build: ['{compiler}', '{flags}', '-warn:0', `-out:${EXECUTABLE}`, '{sources}'],
    run: ['{runtime}', EXECUTABLE],
    runtimeMiB: 64,
    arrange: arrangeCSharp,
    control: { path: 'Main.cs', text: 'class P { static void Main() { System.Console.Write("ok"); } }' },
  },
  {
    name: 'Kotlin',
    extension: /\.kt$/,
    starts: (sources) => sources.filter(hasKotlinMain),
    toolchain: KOTLIN,
    commands: ['kotlinc', 'kotlin'],
    build: ['{tool}', ...JAVAC, '-nowarn', '-include-runtime', '-d', JAR, '{flags}', '{sources}'],
    arrange: arrangeKotlin,
    control: { path: 'main.kt', text: 'fun main(args: Array<String>) = print("ok")' },
    ...ON_THE_JVM,
  },
  {
    name: 'Scala',
    extension: /\.scala$/,
    starts: (sources) => sources.filter(hasScalaMain),
    toolchain: SCALA,
    commands: ['scalac', 'scala', 'scala-cli'],
    build: ['{tool}', ...JAVAC, '-nowarn', '-encoding', 'UTF-8', '-d', JAR, '{flags}', '{sources}'],
    arrange: arrangeScala,
    control: { path: 'Main.scala', text: 'object Main { def main(args: Array[String]): Unit = print("ok") }' },
    ...ON_THE_JVM,
  },
  {
    name: 'Ruby',
    extension: /\.rb$/i,
    commentsAndStrings: HASH_COMMENTS_AND_STRINGS,
    readsInput: /\b(?:gets|stdin|STDIN|ARG[FV]|readlines?|(?:File|IO)\.(?:read|open|foreach))\b|\$</,
    starts: rubyStarts,
    toolchain: RUBY,
    parse: ['{tool}', '-c', '{}'],
    run: ['{tool}', '{flags}', '{}'],
    doubts: [{ output: /cannot load such file -- [^./]/, cause: 'it needs a gem that this machine lacks' }],
    control: { path: 'main.rb', text: 'print "ok"' },
  },
  {
    name: 'Python notebook',
    extension: NOTEBOOK,
    textOf: notebookCode,
    commentsAndStrings: HASH_COMMENTS_AND_STRINGS,
    readsInput: PYTHON_READS,
    starts: (sources) => [...sources],
    toolchain: PYTHON,
    parse: ['{tool}', NOTEBOOK_RUNNER, 'parse', '{}'],
    run: ['{tool}', '{flags}', NOTEBOOK_RUNNER, 'run', '{}'],
    arrange: arrangeNotebook,
    doubts: [
      {
        output: /ModuleNotFoundError|'get_ipython'/,
        cause: "it needs something of its author's Jupyter that is not here",
      },
    ],
    control: { path: 'main.ipynb', text: '{"cells": [{"cell_type": "code", "source": "print(\'ok\')"}]}' },
  },
];
