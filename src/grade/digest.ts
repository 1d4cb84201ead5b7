import { createHash } from 'node:crypto';

/**
 * A SHA-256 of the parts. Each part's length is hashed too, so that splitting the same bytes differently gives another
 * digest.
 */
export function digest(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex');
}
