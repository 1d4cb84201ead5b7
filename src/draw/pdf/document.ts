// Drawings as the pages of a PDF. No PDF library is used: through pdfkit's documented calls a book takes over half
// as long again, since it is mostly single letters, and its greys cannot be written for black ink alone.
import type { Drawing } from '../drawing.js';
import type { Typeface } from '../typeface.js';
import { hexString, PdfObjects } from './objects.js';
import { embedPicture, PagePainter } from './page.js';

/** Each page is compressed as it is added. The file has no date, so the same pages give the same bytes. */
export class PdfDocument {
  private readonly objects: PdfObjects;
  private readonly painter: PagePainter;
  private readonly pageTree: string;
  private readonly resources: string;
  private readonly pages: string[] = [];

  constructor(typeface: Typeface) {
    this.objects = new PdfObjects();
    this.painter = new PagePainter(typeface);
    this.pageTree = this.objects.reserve();
    this.resources = this.objects.reserve();
  }

  add(page: Drawing): void {
    const content = this.objects.addStream(this.painter.paint(page));
    const links = `/Parent ${this.pageTree} /Resources ${this.resources} /Contents ${content}`;
    this.pages.push(this.objects.add(`/Type /Page /MediaBox [0 0 ${page.width} ${page.height}] ${links}`));
  }

  end({ title, author }: { readonly title?: string; readonly author?: string }): Uint8Array {
    const { objects, pages } = this;
    const fonts = [...this.painter.fonts.values()].map((font) => `${font.name} ${font.embed(objects)}`);
    const pictures = [...this.painter.pictures].map(([picture, name]) => `${name} ${embedPicture(picture, objects)}`);
    objects.add(`/Font << ${fonts.join(' ')} >> /XObject << ${pictures.join(' ')} >>`, this.resources);
    objects.add(`/Type /Pages /Count ${pages.length} /Kids [${pages.join('\n')}]`, this.pageTree);
    const info = Object.entries({ Creator: 'wordsearch', Title: title, Author: author }).flatMap(([key, text]) =>
      text ? `/${key} ${hexString(`\ufeff${text}`)}` : [],
    );
    // Profiles in version 4 of their format, as phones write them, came with PDF 1.5.
    const version = [...this.painter.pictures.keys()].some(({ profile }) => profile) ? ' /Version /1.5' : '';
    return objects.end(
      `/Root ${objects.add(`/Type /Catalog /Pages ${this.pageTree}${version}`)} /Info ${objects.add(info.join(' '))}`,
    );
  }
}
