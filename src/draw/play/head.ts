// How a playable page and the index of a batch start.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../batch/package.js';
import { html, Markup } from '../../formats/write/markup.js';

export const PAGE_START = '<!doctype html>\n<html lang="en" class="wordsearch">';
export const INDEX_START = '<!doctype html>\n<html lang="en" class="wordsearch-index">';

const assets: Map<string, string> = new Map();

/** As build.mjs made it. */
export function asset(name: 'play.js' | 'play.css'): string {
  if (!assets.has(name)) assets.set(name, readFileSync(packagePath(`dist/lib/${name}`), 'utf8').trim());
  return assets.get(name) as string;
}

/** The browser is told to fetch nothing, and to run nothing that `allowed` does not name. */
export function pageHead(start: string, title: string, style: string, allowed: string = ''): Markup {
  return html`${new Markup(start)}
<head>
<meta charset="utf-8">
<title>${title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${new Markup(`default-src 'none'; img-src data:; style-src 'unsafe-inline'${allowed}`)}">
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style>
</head>`;
}
