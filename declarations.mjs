// Usage: node declarations.mjs FOLDER. Writes the library's type declarations there. The options' types are mapped
// from their tables, so each entry of a table gets its help as a comment, for editors to show.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { execa } from 'execa';

const TABLE = /^export declare const (\w+): \{\n[\s\S]*?^\};/gm;
const ENTRY = /^ {4}(\w+):/gm;

const [folder] = process.argv.slice(2);
await execa('tsc', ['-p', 'tsconfig.types.json', '--outDir', folder], { preferLocal: true, stdio: 'inherit' });

const declared = join(folder, 'src/options');
const files = readdirSync(declared);

/** Everything that those files' sources export, and `messageText`. */
async function loadOptions() {
  const outfile = resolve('dist/options.mjs');
  const modules = [...files.map((file) => `options/${file.replace('.d.ts', '.js')}`), 'puzzle/message.js'];
  const contents = modules.map((path) => `export * from './src/${path}';`).join('');
  await build({ stdin: { contents, resolveDir: '.' }, outfile, bundle: true, format: 'esm', packages: 'external' });
  return import(pathToFileURL(outfile)).finally(() => rmSync(outfile));
}

const { messageText, ...tables } = await loadOptions();
for (const path of files.map((file) => join(declared, file))) {
  const commented = readFileSync(path, 'utf8').replace(TABLE, (table, name) =>
    table.replace(ENTRY, (start, option) => `    /** ${messageText(tables[name][option].help)} */\n${start}`),
  );
  writeFileSync(path, commented);
}
