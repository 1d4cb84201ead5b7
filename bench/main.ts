// `npm run bench [PART..]` runs the benchmarks in `parts`, or those named. It prints their tables
// and writes each between its markers in docs/performance.md.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../src/batch/package.js';
import { machine } from '../src/bench/figures.js';
import type { Part } from './part.js';

const PAGE: string = packagePath('docs/performance.md');

function publish(name: string, markdown: string): void {
  const section = new RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- /${name} -->)`);
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(section, () => `\n${markdown}\n\n`),
  );
  console.log(`${name}\n\n${markdown}\n`);
}

const known = readdirSync(packagePath('bench/parts')).map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`there is no benchmark "${unknown}"; choose from ${known.join(', ')}`);
  process.exit(2);
}
// With this set, Node reads every certificate at each start, which no command here needs.
delete process.env.NODE_EXTRA_CA_CERTS;
publish('machine', `Measured on: ${machine()}.`);
for (const name of asked.length > 0 ? asked : known) {
  const { part }: { part: Part } = await import(`./parts/${name}.ts`);
  publish(name, await part());
}
