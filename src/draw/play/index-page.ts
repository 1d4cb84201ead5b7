// The page that leads to each of a folder's playable pages.

import { html, Markup } from '../../formats/write/markup.js';
import type { Assets } from '../assets.js';
import { assetText, INDEX_START, PAGE_START, pageHead } from './head.js';

export interface PageFile {
  /** From the index, folder by folder. */
  readonly path: readonly string[];
  /** How the file starts, to beyond its title. */
  readonly head: string;
}

const TITLE = 'Word Search Puzzles';

export function indexPage(files: readonly PageFile[], assets: Assets): string {
  const order = new Intl.Collator('en', { numeric: true });
  const items = files
    .toSorted((a, b) => order.compare(a.path.join('/'), b.path.join('/')))
    .map(({ path, head }) => {
      // The title is markup already, in which this pattern admits no tag.
      const title = head.startsWith(PAGE_START) && /<title>([^<>]*)</.exec(head)?.[1];
      const name = path.join('/').replace(/\.html$/, '');
      const isAlike = !title || title.toLowerCase() === name.toLowerCase().replace(/[-_]/g, ' ');
      const detail = isAlike ? '' : html` <small dir="auto">${name}</small>`;
      return html`<li><a href="${path.map(encodeURIComponent).join('/')}"><b dir="auto">${title ? new Markup(title) : name}</b>${detail}</a></li>\n`;
    });
  return html`${pageHead(INDEX_START, TITLE, assetText(assets, 'play.css'))}
<body class="index">
<h1>${TITLE}</h1>
<ul>
${items}</ul>
</body>
</html>
`.source;
}
