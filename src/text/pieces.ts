// A large file as text, a piece at a time. Decoded whole, it would take several times its size.
import { decode, type TextOptions } from './decode.js';

/** What `decode` gives, cut after line ends and commas. It can be gone through many times. */
export type TextPieces = Iterable<string>;

const MOST_DECODED_WHOLE = 2 ** 20;
const PIECE_BYTES = 2 ** 15;
const NEWLINE = 0x0a;
const COMMA = 0x2c;
const UTF8: TextDecoder = new TextDecoder();

/** No letter, line end or colour code reaches across such a cut. */
function* cut(bytes: Uint8Array): Iterable<Uint8Array> {
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + PIECE_BYTES;
    while (end < bytes.length && bytes[end - 1] !== NEWLINE && bytes[end - 1] !== COMMA) end++;
    yield bytes.subarray(start, end);
  }
}

function isSoundUtf8(bytes: Uint8Array): boolean {
  try {
    for (const piece of cut(bytes)) decode(UTF8.decode(piece), {});
    return true;
  } catch {
    // Only the whole file tells whether it is in another encoding, or on which line it is damaged.
    return false;
  }
}

export function decodeInPieces(input: Uint8Array | string, options: TextOptions): TextPieces {
  if (typeof input === 'string' || input.length <= MOST_DECODED_WHOLE || options.encoding || !isSoundUtf8(input))
    return [decode(input, options)];
  return {
    *[Symbol.iterator](): Iterator<string> {
      // The first goes as bytes, by which a document is known.
      for (const piece of cut(input))
        yield decode(piece.byteOffset === input.byteOffset ? piece : UTF8.decode(piece), {});
    },
  };
}

export function* linesIn(pieces: TextPieces): Iterable<string> {
  let rest = '';
  for (const piece of pieces) {
    let start = 0;
    for (let end = piece.indexOf('\n'); end !== -1; end = piece.indexOf('\n', start)) {
      yield rest + piece.slice(start, end);
      rest = '';
      start = end + 1;
    }
    rest += piece.slice(start);
  }
  yield rest;
}
