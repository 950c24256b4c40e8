import { percentEncode } from '../escapes';
import { mergeStrings, type Chunk, type Part } from '../request';

interface Multipart {
  contentType: string;
  chunks: Chunk[];
}

/** Parts as one body, with a boundary that none of their texts holds. */
export function joinParts(type: string, parts: Part[]): Multipart {
  const encoded = parts.map((part) => [headOf(part), ...part.content]);
  const texts = encoded.flat().filter((chunk) => typeof chunk === 'string');
  let boundary = 'boundary-7f3a9c1e';
  for (let count = 2; texts.some((text) => text.includes(boundary)); count++)
    boundary = `boundary-${count}-7f3a9c1e`;
  return {
    contentType: withBoundary(type, boundary),
    chunks: mergeStrings([
      ...encoded.flatMap((chunks) => [`--${boundary}\r\n`, ...chunks, '\r\n']),
      `--${boundary}--\r\n`,
    ]),
  };
}

/** A multipart body that the contract spells out, in YAML whose line ends are not the wire's. */
export function writtenMultipart(type: string, text: string): Multipart {
  const [, boundary] = /^--(.*\S)/m.exec(text) ?? [];
  return {
    contentType: boundary ? withBoundary(type, boundary) : type,
    chunks: [text.toWellFormed().replace(/\r?\n/g, '\r\n')],
  };
}

function withBoundary(type: string, boundary: string): string {
  const quoted = /^[\w.+-]+$/.test(boundary) ? boundary : `"${boundary}"`;
  return `${type.replace(/;\s*boundary=("[^"]*"|[^;]*)/i, '')}; boundary=${quoted}`;
}

function headOf({ name, filename, contentType, headers }: Part): string {
  const isStated = headers.some(([key]) => key.toLowerCase() === 'content-disposition');
  const disposition =
    name !== undefined &&
    !isStated &&
    `form-data; name="${percentEncode(name.toWellFormed(), /["\r\n]/g)}"` +
      (filename ? `; filename="${filename}"` : '');
  const lines = [['Content-Disposition', disposition], ['Content-Type', contentType], ...headers]
    .filter(([, value]) => typeof value === 'string')
    .map(([key, value]) => `${key}: ${value}\r\n`);
  return `${lines.join('')}\r\n`;
}
