import { toHex, type Randomness } from 'provider-docs/simulator';

export function newId({ random }: Randomness): string {
  return toHex(Uint8Array.from({ length: 12 }, () => random() * 256));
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
