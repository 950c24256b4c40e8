import { toHex } from '../../core/simulator';

export function newId(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(12)));
}

/** An id that is the same whenever its parts are. This is FNV-1a, so it keeps nothing secret. */
export function stableId(...parts: unknown[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  return [1, 2, 3]
    .map((round) =>
      bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5 + round),
    )
    .map((hash) => (hash >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
