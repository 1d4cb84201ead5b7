// Usage: node declarations.mjs FOLDER. Writes the library's type declarations there, one file for each entry. The
// options' types are mapped from their tables, so each entry of a table gets its help as a comment, for editors to show.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { build } from 'esbuild';

const TSC = 'node_modules/typescript/bin/tsc';
const ENTRIES = { index: 'index', node: 'node', print: 'print/print' };
const TABLE = /^export declare const (\w+): \{\n[\s\S]*?^\};/gm;
const ENTRY = /^ {4}(\w+):/gm;

const folder = resolve(process.argv[2]);
/** For the declarations of every source file, from which the public ones are picked. */
const scratch = mkdtempSync(resolve('dist/declarations-'));

async function addHelp() {
  const declared = join(scratch, 'src/options');
  const files = readdirSync(declared);
  const outfile = join(scratch, 'options.mjs');
  const modules = [...files.map((file) => `options/${file.replace('.d.ts', '.js')}`), 'puzzle/message.js'];
  const contents = modules.map((path) => `export * from './src/${path}';`).join('');
  await build({ stdin: { contents, resolveDir: '.' }, outfile, bundle: true, format: 'esm', packages: 'external' });
  const { messageText, ...tables } = await import(pathToFileURL(outfile));
  for (const path of files.map((file) => join(declared, file))) {
    const commented = readFileSync(path, 'utf8').replace(TABLE, (table, name) =>
      table.replace(ENTRY, (start, option) => `    /** ${messageText(tables[name][option].help)} */\n${start}`),
    );
    writeFileSync(path, commented);
  }
}

function rollUp([entry, source]) {
  const mainEntryPointFilePath = join(scratch, `src/${source}.d.ts`);
  const compilerOptions = { module: 'nodenext', target: 'es2023', types: ['node'], skipLibCheck: true };
  const configObject = {
    projectFolder: resolve(),
    mainEntryPointFilePath,
    compiler: { overrideTsconfig: { compilerOptions, files: [mainEntryPointFilePath] } },
    dtsRollup: { enabled: true, untrimmedFilePath: join(folder, `${entry}.d.ts`) },
    newlineKind: 'lf',
  };
  const config = ExtractorConfig.prepare({ configObject, packageJsonFullPath: resolve('package.json') });
  const messageCallback = (message) => Object.assign(message, { handled: message.logLevel !== 'error' });
  if (!Extractor.invoke(config, { localBuild: true, messageCallback }).succeeded)
    throw new Error(`the types of ${entry} could not be written`);
}

try {
  execFileSync(process.execPath, [TSC, '-p', 'tsconfig.types.json', '--outDir', scratch], { stdio: 'inherit' });
  await addHelp();
  rmSync(folder, { recursive: true, force: true });
  Object.entries(ENTRIES).forEach(rollUp);
} finally {
  rmSync(scratch, { recursive: true });
}
