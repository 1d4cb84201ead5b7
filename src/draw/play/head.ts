// How a playable page and the index of a batch start.

import { html, Markup } from '../../formats/write/markup.js';
import type { Assets, ScriptAsset } from '../assets.js';

/** The class of the root element, by which a later run knows the file for one of ours. */
type PageKind = 'wordsearch' | 'wordsearch-index';

export function kindOfPage(head: string): string | undefined {
  return /^<!doctype html>\n<html lang="[^"]*" class="(wordsearch(?:-index)?)">/.exec(head)?.[1];
}

/** As build.mjs made it. */
export function assetText(assets: Assets, name: ScriptAsset): string {
  return new TextDecoder().decode(assets(name)).trim();
}

/** What every page of a run holds. */
export interface PageParts {
  readonly script: string;
  readonly scriptDigest: string;
  readonly style: string;
}

/** The browser is told to fetch nothing, and to run only the page's script and the worker that keeps it offline. */
export function pageHead(kind: PageKind, language: string, title: string, { style, scriptDigest }: PageParts): Markup {
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptDigest}'; worker-src 'self'`;
  return html`<!doctype html>
<html lang="${language}" class="${kind}">
<head>
<meta charset="utf-8">
<title>${title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style>
</head>`;
}
