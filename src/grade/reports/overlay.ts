// The report's pop-up panels, and the ids by which links open them.
import { html, type Markup, type MarkupContent } from '../../formats/write/markup.js';
import { digest } from '../digest.js';

/** An id that depends only on what it is for, so that a link stays true when the class grows. */
export function anchorOf(letter: string, ...keys: readonly string[]): string {
  return letter + digest(...keys).slice(0, 12);
}

/** Shown over the page when a link leads to it or into it. */
export function overlay(kind: string, id: string, title: string, subtitle: string, body: MarkupContent): Markup {
  return html`<section class="overlay ${kind}" id="${id}"><a class="shade" href="#_" tabindex="-1"></a><article><header><div><h2>${title}</h2><p class="soft">${subtitle}</p></div><a href="#_">Close</a></header>${body}</article></section>\n`;
}
