// What a program printed, line by line, in memory that does not grow with the output.
import { decode } from '../text/decode.js';

export type Printed = string | Uint8Array;

/** Up to this size, bytes get the reader that knows every encoding, which makes several copies of them. */
const DECODED_WHOLE: number = 2 ** 20;
const PIECE = 2 ** 15;
/** Of a line that runs on through several pieces, this much of each end is kept. */
const KEPT_END = 1000;
const LINE_ENDS = /[\r\n]+/;

/** The text of a solver's output, which a Windows shell may have saved as UTF-16. Damaged text is still judged. */
export function outputText(bytes: Uint8Array): string {
  try {
    return decode(bytes, {});
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

/** By the byte order mark, or else by the zero in a first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : 'utf-8';
}

function* piecesOf(output: Printed): Iterable<string> {
  if (typeof output === 'string') {
    for (let at = 0; at < output.length; at += PIECE) yield output.slice(at, at + PIECE);
  } else if (output.length <= DECODED_WHOLE) {
    yield* piecesOf(outputText(output));
  } else {
    const decoder = new TextDecoder(encodingOf(output));
    for (let at = 0; at < output.length; at += PIECE)
      yield decoder.decode(output.subarray(at, at + PIECE), { stream: at + PIECE < output.length });
  }
}

function shortened(unfinished: string): string {
  const line = unfinished.trimStart().replace(/\s{100,}/g, ' ');
  return line.length > 2 * KEPT_END ? `${line.slice(0, KEPT_END)}…${line.slice(-KEPT_END)}` : line;
}

/** Visits each line that is not blank, without its outer blanks. */
export function eachLine(output: Printed, visit: (line: string) => void): void {
  let unfinished = '';
  for (const piece of piecesOf(output)) {
    const lines = (unfinished + piece).split(LINE_ENDS);
    unfinished = shortened(lines.pop() ?? '');
    for (const line of lines) {
      const text = line.trim();
      if (text) visit(text);
    }
  }
  if (unfinished) visit(unfinished.trim());
}
