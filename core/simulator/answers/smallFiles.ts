import { isJsonType } from '../contract/json';
import { pdfOf } from './pdf';

const words = 'A simulated file.';

/** Each archive holds one line of text, and each picture is one grey pixel. */
const base64Files: [type: RegExp, bytes: string][] = [
  [
    /[/+-]zip\b/i,
    'UEsDBBQAAAAAAAAAIVwoGIASEgAAABIAAAAIAAAAZmlsZS50eHRBIHNpbXVsYXRlZCBmaWxlLgpQSwECFAMUAAAAAAAAACFcKBiAEhIAAAASAAAACAAAAAAAAAAAAAAAgAEAAAAAZmlsZS50eHRQSwUGAAAAAAEAAQA2AAAAOAAAAAAA',
  ],
  [/gzip/i, 'H4sIAAAAAAACA3NUKM7MLc1JLElNUUjLzEnV4wIAKBiAEhIAAAA='],
  [
    /image\/png/i,
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  ],
  [
    /image\/jpe?g/i,
    '/9j/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/wAALCAABAAEBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AP//Z',
  ],
  [/image\/gif/i, 'R0lGODlhAQABAIAAAICAgAAAACwAAAAAAQABAAACAkQBADs='],
];

/** A body that opens as its type says. No example's text is a PDF, an archive or a picture. */
export function smallFile(type: string, example?: string): BodyInit | null {
  if (/\/pdf\b/i.test(type)) return pdfOf([words]);
  const [, base64] = base64Files.find(([pattern]) => pattern.test(type)) ?? [];
  if (base64) return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return example ?? (isJsonType(type) || /xml/i.test(type) ? null : `${words}\n`);
}
