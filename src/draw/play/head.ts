// How a playable page and the index of a batch start.

import { html, Markup } from '../../formats/write/markup.js';
import type { Assets } from '../assets.js';

export const PAGE_START = '<!doctype html>\n<html lang="en" class="wordsearch">';
export const INDEX_START = '<!doctype html>\n<html lang="en" class="wordsearch-index">';

/** As build.mjs made it. */
export function assetText(assets: Assets, name: 'play.js' | 'play.css'): string {
  return new TextDecoder().decode(assets(name)).trim();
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
