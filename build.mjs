// Builds the WebAssembly kernels, then dist/lib: the entry point, the library, the commands and the workers.
// Last comes dist/maker.html.
// With --bench, dist/bench too.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';

const KERNELS = ['src/solve/kernel', 'src/formats/kernel'];
const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
/** What an install provides. Any other package is inlined. */
const INSTALLED = Object.keys({ ...dependencies, ...peerDependencies });
const LAZY_LOADER = 'src/packages.ts';
const LAZY_PACKAGES = Array.from(readFileSync(LAZY_LOADER, 'utf8').matchAll(/require\('(.+?)'\)/g), ([, name]) => name);

async function buildKernel(folder) {
  const target = `${folder}-binary.ts`;
  const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ['build.mjs', ...KERNELS.flatMap((kernel) => readdirSync(kernel).map((file) => `${kernel}/${file}`))];
  if (sources.every((source) => changed(source) < changed(target))) return;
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

/** Entries share no code: a thread loads one file several times faster than the same code in thirty. */
function bundle(name, entry, options) {
  return build({
    entryPoints: { [name]: entry },
    chunkNames: `${name}-[hash]`,
    outdir: 'dist/lib',
    bundle: true,
    format: 'esm',
    target: 'node20',
    // Bundling turns top-level constants into variables, which V8 cannot fold; this inlines them.
    minifySyntax: true,
    metafile: true,
    ...options,
  });
}

const NODE = {
  splitting: true,
  platform: 'node',
  // Lazy packages come by `require`, as do Node's own modules in inlined CommonJS.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; var require = makeRequire(import.meta.url);",
  },
};

function forNode(name, entry, ...plugins) {
  const shipped = lazyApart(LAZY_PACKAGES.filter((lazy) => !INSTALLED.includes(lazy)));
  return bundle(name, entry, { ...NODE, external: INSTALLED, plugins: [shipped, ...plugins] });
}

/**
 * The core uses nothing of Node, so that it can be bundled for anywhere. Its lazy packages are CommonJS files, each
 * complete in itself, behind a CommonJS loader: Node reads one only when it is asked for, and a bundler sees them all.
 */
function core() {
  const commonJs = { format: 'cjs', outExtension: { '.js': '.cjs' } };
  return [
    bundle('index', 'src/index.ts', { plugins: [apart(/\/packages\.js$/, () => './packages.cjs')] }),
    // For this platform, esbuild lists the exports where Node can find them.
    bundle('packages', LAZY_LOADER, { ...commonJs, platform: 'node', plugins: [lazyApart(LAZY_PACKAGES)] }),
    ...LAZY_PACKAGES.map((name) => bundle(lazyFile(name), name, { ...commonJs, minify: true })),
  ];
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

/** The three weights that draw/ sets text in, and their licence. The rest of the package is 19 MB. */
function copyFonts() {
  const fonts = ['Regular', 'Semibold', 'Black'].map((style) => `TTF/SourceSans3-${style}.ttf`);
  for (const file of [...fonts, 'LICENSE.md'])
    cpSync(`node_modules/source-sans/${file}`, `dist/lib/fonts/${basename(file)}`);
}

/** The maker is one file. Its engine and all that the engine reads are in a ZIP file inside it. */
function writeMaker([engine, page, style]) {
  const inLib = ['play.js', 'play-index.js', 'play-offline.js', 'play.css'].concat(
    readdirSync('dist/lib/fonts').flatMap((name) => (name.endsWith('.ttf') ? `fonts/${name}` : [])),
  );
  const licences = ['LICENSE', 'dist/lib/fonts/LICENSE.md', 'dist/lib/LICENSES.txt'].map((path) => readFileSync(path));
  const files = {
    ...Object.fromEntries(inLib.map((name) => [name, readFileSync(`dist/lib/${name}`)])),
    'engine.js': engine.contents,
    'resvg.wasm': readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm'),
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
copyFonts();
const commandsApart = apart(/^\.\/commands\//, ({ path }) => path.replace('commands/', 'command-'));
// Both entries of the library export one `InputError`, the core's.
const coreApart = apart(/^\.\/index\.js$/, ({ path, importer }) => importer === resolve('src/node.ts') && path);
const results = await Promise.all([
  ...core(),
  // What each playable page holds. Container queries set its floor: browsers from 2023 on.
  ...Object.entries({ play: 'main', 'play-index': 'offline', 'play-offline': 'worker' }).map(([name, script]) =>
    bundle(name, `src/draw/play/script/${script}.ts`, { format: 'iife', target: 'es2020', minify: true }),
  ),
  bundle('play', 'src/draw/play/play.css', { target: 'safari16', minify: true }),
  forNode('node', 'src/node.ts', coreApart),
  forNode('cli', 'src/cli/main.ts', commandsApart),
  ...entriesIn('src/cli/commands', 'command').map(([name, entry]) => forNode(name, entry)),
  ...entriesIn('workers', 'worker').map(([name, entry]) => forNode(name, entry)),
]);
const maker = await Promise.all(
  ['engine/main.ts', 'page/main.ts', 'page/maker.css'].map((entry) =>
    bundle('maker', `src/maker/${entry}`, { format: 'iife', target: 'es2022', minify: true, write: false }),
  ),
);
writeLicences([...results, ...maker].flatMap(({ metafile }) => Object.keys(metafile.inputs)));
writeMaker(maker.map(({ outputFiles }) => outputFiles[0]));
if (process.argv.includes('--bench')) {
  rmSync('dist/bench', { recursive: true, force: true });
  await bundle('main', 'bench/main.ts', { ...NODE, outdir: 'dist/bench', packages: 'external' });
}
