// The skeleton of a PDF file: numbered objects, then a table of where each starts.
import { deflateSync } from 'node:zlib';

/** Any text as a PDF string, in UTF-16. */
export function hexString(text: string): string {
  return `<${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;
}

export class PdfObjects {
  private readonly offsets: number[] = [];
  private length = 0;

  constructor(private readonly write: (bytes: Uint8Array) => void) {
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
    return this.addEncoded(deflateSync(content), '/FlateDecode', entries);
  }

  /** A stream of bytes that are already compressed as `filter` says. */
  addEncoded(bytes: Uint8Array, filter: string, entries: string): string {
    const data = Buffer.from(bytes).toString('latin1');
    const dictionary = `<< /Length ${data.length} /Filter ${filter} ${entries} >>`;
    return this.object(this.reserve(), `${dictionary}\nstream\n${data}\nendstream`);
  }

  end(trailer: string): void {
    const size = this.offsets.length + 1;
    const rows = this.offsets.map((offset) => `${String(offset).padStart(10, '0')} 00000 n \n`).join('');
    const table = `xref\n0 ${size}\n0000000000 65535 f \n${rows}`;
    this.append(`${table}trailer\n<< /Size ${size} ${trailer} >>\nstartxref\n${this.length}\n%%EOF\n`);
  }

  private object(reference: string, body: string): string {
    const number = Number.parseInt(reference, 10);
    this.offsets[number - 1] = this.length;
    this.append(`${number} 0 obj\n${body}\nendobj\n`);
    return reference;
  }

  private append(text: string): void {
    this.length += text.length;
    this.write(Buffer.from(text, 'latin1'));
  }
}
