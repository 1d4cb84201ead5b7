// A folder of playable pages as a site: an index, a link back to it from each page, and a worker that keeps them offline.

import { html, Markup } from '../../formats/write/markup.js';
import type { Assets } from '../assets.js';
import { phrase, type Wording } from '../wording/phrase.js';
import { assetText, pageHead } from './head.js';
import { pageParts } from './page.js';

export const INDEX_FILE = 'index.html';
export const WORKER_FILE = 'wordsearch-offline.js';

export interface PageFile {
  /** From the index, folder by folder. */
  readonly path: readonly string[];
  /** How the file starts, to beyond its title. */
  readonly head: string;
}

/** A page is made without knowing where it will lie. This fills in its way to the worker, and to any index. */
export function linkedPage(page: string, { path }: PageFile, hasIndex: boolean): string {
  const root = '../'.repeat(path.length - 1);
  const hosted = page.replace('<body class="play">', `<body class="play" data-worker="${root}${WORKER_FILE}">`);
  return hasIndex ? hosted.replace('<a id="back" hidden', `<a id="back" href="${root}${INDEX_FILE}"`) : hosted;
}

export function offlineWorker(assets: Assets): string {
  return `${assetText(assets, 'play-offline.js')}\n`;
}

export function indexPage(files: readonly PageFile[], wording: Wording, assets: Assets): string {
  const order = new Intl.Collator('en', { numeric: true });
  const items = files
    .toSorted((a, b) => order.compare(a.path.join('/'), b.path.join('/')))
    .map(({ path, head }) => {
      // The title is markup already, in which this pattern admits no tag.
      const title = /<title>([^<>]*)</.exec(head)?.[1];
      const name = path.join('/').replace(/\.html$/, '');
      const isAlike = !title || title.toLowerCase() === name.toLowerCase().replace(/[-_]/g, ' ');
      const detail = isAlike ? '' : html` <small dir="auto">${name}</small>`;
      return html`<li><a href="${path.map(encodeURIComponent).join('/')}"><b dir="auto">${title ? new Markup(title) : name}</b>${detail}</a></li>\n`;
    });
  const title = phrase(wording, 'pageIndex');
  const parts = pageParts(assets, 'play-index.js');
  return html`${pageHead('wordsearch-index', wording.language, title, parts)}
<body class="index" data-worker="${WORKER_FILE}">
<h1>${title}</h1>
<ul>
${items}</ul>
<script>${new Markup(parts.script)}</script>
</body>
</html>
`.source;
}
