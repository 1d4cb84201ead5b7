// C# is built by the .NET SDK's compiler, without MSBuild, which would want the network; failing that, by Mono's.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { realPath, statOf } from '../batch/paths.js';
import type { SubmittedFile } from './files.js';
import { type Arrangement, builtWith, type SourceFile, type ToolchainDoubt } from './program.js';
import { findTool, installed, type Toolchain } from './toolchain.js';

export const MCS: Toolchain = { names: ['mcs'], debian: 'mono-mcs' };
export const MONO: Toolchain = { names: ['mono'], debian: 'mono-runtime' };
export const DOTNET: Toolchain = {
  names: ['dotnet'],
  debian: 'dotnet-sdk',
  trace: (program) => (statOf(join(realPath(program), '../sdk')) ? realPath(program) : undefined),
};

/** What the SDK gives a new console project. */
const IMPLICIT_USINGS = ['', '.Collections.Generic', '.IO', '.Linq', '.Threading', '.Threading.Tasks'];
/** The runtime would otherwise map a file beyond the size limit, leave sockets in /tmp, and need ICU. */
const DOTNET_VARIABLES = {
  DOTNET_EnableWriteXorExecute: '0',
  DOTNET_EnableDiagnostics: '0',
  DOTNET_gcServer: '0',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
};
const DIRECTIVES = /^[ \t]*(?:#.*|(?:global\s+)?using\s+(?:static\s+)?[\w.]+\s*(?:=[^;\n]*)?;)/gm;
const DECLARATION =
  /^(?:$|\[|(?:(?:public|internal|static|sealed|abstract|partial|readonly|file)\s+)*(?:namespace|class|struct|record|enum|interface|delegate)\b)/;

const LIBRARY: ToolchainDoubt = {
  output: /CS0234|CS0246.*\b(?:Newtonsoft|NUnit|Xunit)\b/,
  cause: 'it needs a package, and none is fetched',
};
const NEWER = 'it may be newer C# than Mono knows, so install the .NET SDK';
const MONO_DOUBTS: readonly ToolchainDoubt[] = [
  LIBRARY,
  {
    output:
      /CS1644|CS1525: Unexpected symbol `\('|CS(?:0103|0246).*`(?:Console|Math|File|List|Dictionary|HashSet|Stream\w+)\b|CS(?:0117|1061|1501|150[23]).*`(?:System\.|string|char|int)/,
    cause: NEWER,
  },
  {
    output: /error CS/,
    code: /\bnamespace\s+[\w.]+\s*;|\b(?:record|global using|using var|is not)\s|\bswitch\s*\{|\bnew\s*\(|\?\?=|\[\^|\.\.|\bstring(?:\[\])?\?|[)\]\w]![.;),]|=\s*\[|"""|\binit;/,
    cause: NEWER,
  },
];

function hasTopLevelStatements({ code }: SourceFile): boolean {
  return !DECLARATION.test(code.replace(DIRECTIVES, '').trim());
}

export function hasCSharpMain(source: SourceFile): boolean {
  return /\b(?:void|int|Task(?:<int>)?)\s+Main\s*\(/.test(source.code) || hasTopLevelStatements(source);
}

function newestIn(folder: string): string {
  const versions = readdirSync(folder).filter((name) => /^\d/.test(name));
  return versions.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))[0];
}

function underDotnet(dotnet: string, sources: readonly string[], files: readonly SubmittedFile[]): Arrangement {
  const root = dirname(dotnet);
  const name = 'Microsoft.NETCore.App';
  const version = newestIn(join(root, 'shared', name));
  const libraries = join(root, 'shared', name, version);
  const references = readdirSync(libraries).filter((file) => /^System\..*(?<!Native)\.dll$|^System\.dll$/.test(file));
  const added = {
    '.program.runtimeconfig.json': JSON.stringify({ runtimeOptions: { framework: { name, version } } }),
    '.usings.cs': IMPLICIT_USINGS.map((space) => `global using System${space};`).join('\n'),
  };
  const csc = join(root, 'sdk', newestIn(join(root, 'sdk')), 'Roslyn/bincore/csc.dll');
  return {
    toolchain: DOTNET,
    variables: DOTNET_VARIABLES,
    files: [...files, ...Object.entries(added).map(([path, text]) => ({ path, bytes: Buffer.from(text) }))],
    words: {
      sources,
      runtime: [dotnet],
      compiler: [dotnet, csc, '-nologo', ...references.map((file) => `-r:${join(libraries, file)}`), './.usings.cs'],
    },
    doubts: [
      LIBRARY,
      { output: /CS8652|is not available in C#/, cause: 'it needs a newer .NET than this machine has' },
    ],
  };
}

export function arrangeCSharp(
  main: SourceFile,
  all: readonly SourceFile[],
  files: readonly SubmittedFile[],
): Arrangement {
  const sources = builtWith(main, all, hasCSharpMain);
  const dotnet = installed(DOTNET);
  if (dotnet) return underDotnet(dotnet.file, sources, files);
  return {
    words: { sources, compiler: [findTool(MCS).file, '-r:System.Numerics'], runtime: [findTool(MONO).file] },
    doubts: hasTopLevelStatements(main) ? [{ output: /error CS/, cause: NEWER }] : MONO_DOUBTS,
  };
}
