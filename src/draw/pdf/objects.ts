// The skeleton of a PDF file: numbered objects, then a table of where each starts.
import { strToU8, zlibSync } from 'fflate';
import { joinBytes } from '../bytes.js';

/** Any text as a PDF string, in UTF-16. */
export function hexString(text: string): string {
  return `<${text.replace(/./gs, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))}>`;
}

export class PdfObjects {
  private readonly offsets: number[] = [];
  private readonly parts: Uint8Array[] = [];
  private length = 0;

  constructor() {
    // The high bytes tell programs that the file is binary.
    this.append('%PDF-1.3\n%\xff\xff\xff\xff\n');
  }

  /** A reference, such as `7 0 R`, to an object that will be added later. */
  reserve(): string {
    return `${this.offsets.push(0)} 0 R`;
  }

  /** Writes a dictionary, and gives the reference to it. */
  add(entries: string, reference: string = this.reserve()): string {
    return this.object(reference, `<< ${entries} >>`);
  }

  addStream(content: string | Uint8Array, entries: string = ''): string {
    // The usual level would make a book a tenth smaller, and take a twentieth more of its time.
    const deflated = zlibSync(typeof content === 'string' ? strToU8(content) : content, { level: 1 });
    return this.addEncoded(deflated, '/FlateDecode', entries);
  }

  /** A stream of bytes that are already compressed as `filter` says. */
  addEncoded(bytes: Uint8Array, filter: string, entries: string): string {
    const dictionary = `<< /Length ${bytes.length} /Filter ${filter} ${entries} >>`;
    return this.object(this.reserve(), `${dictionary}\nstream\n`, bytes, '\nendstream');
  }

  /** Gives the whole file. */
  end(trailer: string): Uint8Array {
    const size = this.offsets.length + 1;
    const rows = this.offsets.map((offset) => `${String(offset).padStart(10, '0')} 00000 n \n`).join('');
    const table = `xref\n0 ${size}\n0000000000 65535 f \n${rows}`;
    this.append(`${table}trailer\n<< /Size ${size} ${trailer} >>\nstartxref\n${this.length}\n%%EOF\n`);
    return joinBytes(this.parts);
  }

  private object(reference: string, ...body: readonly (string | Uint8Array)[]): string {
    const number = Number.parseInt(reference, 10);
    this.offsets[number - 1] = this.length;
    for (const part of [`${number} 0 obj\n`, ...body, '\nendobj\n']) this.append(part);
    return reference;
  }

  private append(part: string | Uint8Array): void {
    this.length += part.length;
    this.parts.push(typeof part === 'string' ? strToU8(part, true) : part);
  }
}
