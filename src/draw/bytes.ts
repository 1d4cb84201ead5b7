// Small operations on bytes that work the same in Node and in a browser.
import { sha256 } from '@noble/hashes/sha2.js';
import { strFromU8, strToU8 } from 'fflate';

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

/** One character for each byte, for finding a format's marks. */
export function latin1(bytes: Uint8Array): string {
  return strFromU8(bytes, true);
}

export function base64(bytes: Uint8Array): string {
  return btoa(latin1(bytes));
}

export function digestOf(content: string | Uint8Array): Uint8Array {
  return sha256(typeof content === 'string' ? strToU8(content) : content);
}
