// A template tag for HTML and SVG. Every value in it is escaped, unless it is itself `Markup`.
import { printable } from '../../puzzle/phrasing.js';

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type MarkupContent = Markup | string | number | false | undefined | readonly MarkupContent[];

function render(content: MarkupContent): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  const lines = String(content).split('\n').map(printable);
  return lines.join('\n').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...values: readonly MarkupContent[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + render(values[index - 1]) + part));
}
