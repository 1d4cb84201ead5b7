// Builds the WebAssembly kernels, then dist/lib: the entry point, the library, the commands and the workers. Last comes
// dist/maker.html, and with --bench, dist/bench.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { build as rolldown } from 'rolldown';

const KERNELS = ['src/solve/kernel', 'src/formats/kernel'];
const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
/** What an install provides. Any other package is inlined. */
const INSTALLED = Object.keys({ ...dependencies, ...peerDependencies });
const LAZY_LOADER = 'src/packages.ts';
const inLoader = (pattern) => Array.from(readFileSync(LAZY_LOADER, 'utf8').matchAll(pattern), ([, name]) => name);
const LAZY_PACKAGES = inLoader(/require\('(.+?)'\)/g);
const LOADERS = inLoader(/^export const (\w+)/gm);

function isUpToDate(target, sources) {
  const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.every((source) => changed(source) < changed(target));
}

async function buildKernel(folder) {
  const target = `${folder}-binary.ts`;
  const sources = ['build.mjs', ...KERNELS.flatMap((kernel) => readdirSync(kernel).map((file) => `${kernel}/${file}`))];
  if (isUpToDate(target, sources)) return;
  const { default: asc } = await import('assemblyscript/asc');
  const flags = '-O3 --noAssert --runtime stub --enable simd --importMemory --outFile kernel.wasm'.split(' ');
  const { error, stderr } = await asc.main([`${folder}/exports.ts`, ...flags], {
    writeFile(_name, binary) {
      const source = `export const KERNEL_BASE64: string = '${Buffer.from(binary).toString('base64')}';\n`;
      writeFileSync(target, `// Made by build.mjs from ${folder}.\n${source}`);
    },
  });
  if (error) throw new Error(stderr.toString());
}

/** A plugin that leaves imports out of a bundle, to be found beside it under the name that `fileOf` gives, if any. */
function apart(filter, fileOf) {
  const leaveOut = (found) => (fileOf(found) ? { path: fileOf(found), external: true } : undefined);
  return { name: 'apart', setup: (bundler) => bundler.onResolve({ filter }, leaveOut) };
}

const lazyFile = (name) => `package-${name.replace('/', '-')}`;

function lazyApart(names) {
  return apart(/^\w/, ({ path, kind }) => kind === 'require-call' && names.includes(path) && `./${lazyFile(path)}.cjs`);
}

/** For a browser, or for anywhere. Gives the source files that went in, and with `write: false` the output. */
async function bundle(name, entry, options) {
  const { metafile, outputFiles } = await build({
    entryPoints: { [name]: entry },
    chunkNames: `${name}-[hash]`,
    outdir: 'dist/lib',
    outExtension: { '.js': options.format ? '.js' : '.mjs' },
    bundle: true,
    format: 'esm',
    target: 'node20',
    // Bundling turns top-level constants into variables, which V8 cannot fold; this inlines them.
    minifySyntax: true,
    metafile: true,
    ...options,
  });
  return { inputs: Object.keys(metafile.inputs), output: outputFiles?.[0] };
}

/**
 * For Node. A command starts sooner from CommonJS than from ES modules, and from one file than from many, so entries
 * share no code, and each has all that it needs at the start in one file. That takes rolldown, since esbuild splits only
 * ES modules, and finely. `fileOf` gives the name of an import that is to be found beside the bundle.
 */
async function forNode(name, input, { format = 'cjs', fileOf = () => undefined } = {}) {
  const resolveId = (path, importer) => {
    const id =
      LAZY_PACKAGES.includes(path) && !INSTALLED.includes(path) ? `./${lazyFile(path)}.cjs` : fileOf(path, importer);
    return id && { id, external: true };
  };
  const ending = format === 'cjs' ? 'js' : 'mjs';
  const { output } = await rolldown({
    input: { [name]: input },
    platform: 'node',
    external: (path) => INSTALLED.includes(path.split('/', path.startsWith('@') ? 2 : 1).join('/')),
    makeAbsoluteExternalsRelative: false,
    // A module that one command loads late, another may need from the start.
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    // A command's file may also export what its later parts need. The library's must not.
    preserveEntrySignatures: format === 'cjs' ? 'allow-extension' : 'strict',
    plugins: [{ name: 'apart', resolveId }],
    output: {
      format,
      dir: 'dist/lib',
      entryFileNames: `[name].${ending}`,
      chunkFileNames: `${name}-[hash].${ending}`,
      exports: 'named',
      dynamicImportInCjs: false,
      comments: false,
      minify: { codegen: { asciiOnly: true } },
    },
  });
  // With `/` on any system, as esbuild gives them.
  return {
    inputs: output.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => relative('.', id).replaceAll(sep, '/'))),
  };
}

/** A plugin that gives the text of each module whose import matches. */
function madeUp(filter, load) {
  const namespace = filter.source;
  const setup = (bundler) => {
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace, sideEffects: false }));
    bundler.onLoad({ filter: /^/, namespace }, ({ path }) => load(path));
  };
  return { name: 'made up', setup };
}

/**
 * For the entries that use nothing of Node, and can be bundled for anywhere. Each lazy package is a CommonJS file,
 * complete in itself, behind a CommonJS loader of its own. Node reads the package only when it is asked for, and a
 * bundler leaves it out with its loader.
 */
const loadersApart = [
  madeUp(/\/packages\.js$/, () => ({ contents: LOADERS.map((name) => `export * from 'loader:${name}';`).join('') })),
  madeUp(/^loader:/, (path) => ({ contents: `export { ${path.slice(7)} } from './load-${path.slice(7)}.cjs';` })),
  apart(/^\.\/load-/, ({ path }) => path),
];

function lazyPackages() {
  const commonJs = { format: 'cjs', outExtension: { '.js': '.cjs' } };
  const loader = (name) => ({
    entryPoints: [],
    stdin: { contents: `export { ${name} } from './${LAZY_LOADER}';`, resolveDir: '.' },
    outdir: undefined,
    outfile: `dist/lib/load-${name}.cjs`,
    // For this platform, esbuild lists the exports where Node can find them.
    platform: 'node',
    plugins: [lazyApart(LAZY_PACKAGES)],
  });
  return [
    ...LOADERS.map((name) => bundle(name, undefined, { ...commonJs, ...loader(name) })),
    ...LAZY_PACKAGES.map((name) => bundle(lazyFile(name), name, { ...commonJs, minify: true })),
  ];
}

/** The core's functions are entries too. That puts the code which only some of them need in files of its own. */
function core() {
  const parts = ['check', 'format', 'generate', 'parse', 'solve'].map((name) => [
    `index-${name}`,
    `src/library/${name}.ts`,
  ]);
  const entryPoints = { index: 'src/index.ts', ...Object.fromEntries(parts) };
  return bundle('index', undefined, { entryPoints, splitting: true, plugins: loadersApart });
}

/** A file that `draw` needs, once the playable page has been built. */
function asset(name) {
  return readFileSync(name === 'resvg.wasm' ? 'node_modules/@resvg/resvg-wasm/index_bg.wasm' : `dist/lib/${name}`);
}

function entriesIn(folder, kind) {
  return readdirSync(folder).map((file) => [`${kind}-${file.replace(/\.ts$/, '')}`, `${folder}/${file}`]);
}

/** The licences of the inlined packages travel with their code. */
function writeLicences(inputs) {
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : license}`;
  });
  writeFileSync('dist/lib/LICENSES.txt', notices.join('\n\n----\n\n'));
}

/** Slow to make, so it is kept until the code or a package changes. src/draw/built-in-font.ts says what it is for. */
async function digestFile(font) {
  const target = `dist/digests/${basename(font, '.ttf')}.json`;
  if (isUpToDate(target, ['package-lock.json', 'src/draw/built-in-font.ts', 'src/draw/font-file.ts'])) return target;
  const options = { format: 'cjs', platform: 'node', outdir: 'dist/digests', outExtension: { '.js': '.cjs' } };
  await bundle('built-in-font', 'src/draw/built-in-font.ts', { ...options, packages: 'external' });
  const { digestText } = await import('./dist/digests/built-in-font.cjs');
  writeFileSync(target, digestText(readFileSync(font)));
  return target;
}

/** The three weights that draw/ sets text in, their digests and their licence. The rest of the package is 19 MB. */
async function copyFonts() {
  const fonts = ['Regular', 'Semibold', 'Black'].map(
    (style) => `node_modules/source-sans/TTF/SourceSans3-${style}.ttf`,
  );
  const files = [...fonts, 'node_modules/source-sans/LICENSE.md'];
  for (const font of fonts) files.push(await digestFile(font));
  for (const file of files) cpSync(file, `dist/lib/fonts/${basename(file)}`);
}

/** The maker is one file. Its engine and all that the engine reads are in a ZIP file inside it. */
function writeMaker([engine, page, style]) {
  const inLib = ['play.js', 'play-index.js', 'play-offline.js', 'play.css', 'resvg.wasm'].concat(
    readdirSync('dist/lib/fonts').flatMap((name) => (name.endsWith('.md') ? [] : `fonts/${name}`)),
  );
  const licences = ['LICENSE', 'dist/lib/fonts/LICENSE.md', 'dist/lib/LICENSES.txt'].map((path) => readFileSync(path));
  const files = {
    ...Object.fromEntries(inLib.map((name) => [name, asset(name)])),
    'engine.js': engine.contents,
    'garden-year.csv': readFileSync('data/books/garden-year.csv'),
    'LICENSES.txt': Buffer.from(licences.join('\n\n----\n\n')),
  };
  const packed = Buffer.from(zipSync(files, { mtime: '2000-01-01' })).toString('base64');
  // The preview of a playable page is bound by the maker's policy as well as its own.
  const digests = [page.text, String(files['play.js']).trim()].map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const parts = {
    '{{digests}}': digests.join(' '),
    '<!-- style -->': `<style>${style.text}</style>`,
    '<!-- scripts -->': `<script type="application/zip" id="packed">${packed}</script>\n<script>${page.text}</script>`,
  };
  const template = readFileSync('src/maker/page/maker.html', 'utf8');
  writeFileSync(
    'dist/maker.html',
    template.replace(/\{\{\w+\}\}|<!-- \w+ -->/g, (mark) => parts[mark]),
  );
}

for (const folder of KERNELS) await buildKernel(folder);
rmSync('dist/lib', { recursive: true, force: true });
await copyFonts();
// The command is CommonJS. No module of the library does anything when it is loaded, so a bundler may leave any out.
writeFileSync('dist/lib/package.json', JSON.stringify({ type: 'commonjs', sideEffects: false }));
const commandFile = (path) => (path.startsWith('./commands/') ? path.replace('commands/', 'command-') : undefined);
// Every entry of the library exports one `InputError`, the core's.
const coreFile = (path, importer = '') =>
  resolve(dirname(importer), path) === resolve('src/index.js') ? './index.mjs' : undefined;
const results = await Promise.all([
  core(),
  ...lazyPackages(),
  // What each playable page holds. Container queries set its floor: browsers from 2023 on.
  ...Object.entries({ play: 'main', 'play-index': 'offline', 'play-offline': 'worker' }).map(([name, script]) =>
    bundle(name, `src/draw/play/script/${script}.ts`, { format: 'iife', target: 'es2020', minify: true }),
  ),
  bundle('play', 'src/draw/play/play.css', { target: 'safari16', minify: true }),
  forNode('node', 'src/node.ts', { format: 'esm', fileOf: coreFile }),
  forNode('cli', 'src/cli/main.ts', { fileOf: commandFile }),
  ...entriesIn('src/cli/commands', 'command').map(([name, entry]) => forNode(name, entry)),
  ...entriesIn('workers', 'worker').map(([name, entry]) => forNode(name, entry)),
]);
const assetsInside = madeUp(/^asset:/, (path) => ({ contents: asset(path.slice(6)), loader: 'base64' }));
const print = await bundle('print', 'src/print/print.ts', {
  splitting: true,
  minify: true,
  plugins: [apart(/\/index\.js$/, ({ path, importer }) => coreFile(path, importer)), assetsInside, ...loadersApart],
});
const maker = await Promise.all(
  ['engine/main.ts', 'page/main.ts', 'page/maker.css'].map((entry) =>
    bundle('maker', `src/maker/${entry}`, { format: 'iife', target: 'es2022', minify: true, write: false }),
  ),
);
writeLicences([...results, print, ...maker].flatMap(({ inputs }) => inputs));
writeMaker(maker.map(({ output }) => output));
if (process.argv.includes('--bench')) {
  rmSync('dist/bench', { recursive: true, force: true });
  const banner = {
    js: "import { createRequire as makeRequire } from 'node:module'; var require = makeRequire(import.meta.url);",
  };
  const options = { format: 'esm', platform: 'node', splitting: true, packages: 'external', banner };
  await bundle('main', 'bench/main.ts', { ...options, outdir: 'dist/bench' });
}
