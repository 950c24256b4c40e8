import { markdownCode, markdownLink, markdownText } from '../../changelog/markdown';
import type { Entry } from '../contract/listEntries';
import { nameOf, type Change, type Place } from './diffContracts';
import { noChanges, sectionsOf, type Item, type Piece } from './report';

export function asText(changes: Change[]): string {
  if (changes.length === 0) return noChanges;
  const write = (pieces: Piece[], quote: string): string =>
    pieces
      .map((one) =>
        typeof one === 'string' ? one : 'code' in one ? quote + one.code + quote : one.label,
      )
      .join('')
      // Names come from the contracts, and must not be able to steer the terminal.
      .replace(/\p{Cc}/gu, ' ');
  return sectionsOf(changes)
    .flatMap(({ heading, items }) => [
      heading,
      ...items.map(({ sentence, lines }) =>
        [`- ${write(sentence, '`')}`, ...lines.map((line) => `    ${write(line, '')}`)].join('\n'),
      ),
    ])
    .join('\n\n');
}

/** One bullet for a change, with its places below. What a contract says stands in code spans. */
export function markdownItem(
  { sentence, lines }: Item,
  hrefOf: (entry: Entry) => string | undefined = () => undefined,
): string {
  const write = (piece: Piece): string => {
    if (typeof piece === 'string') return markdownText(piece);
    if ('code' in piece) return markdownCode(piece.code);
    const href = piece.entry && hrefOf(piece.entry);
    return href ? markdownLink(markdownCode(piece.label), href) : markdownCode(piece.label);
  };
  // A sentence about an entry as a whole is itself the link to it.
  const [only, other] = lines.flat();
  const own = typeof only === 'object' && 'label' in only && !other ? only : undefined;
  const isOwn = (piece: Piece): boolean =>
    typeof piece === 'object' && 'code' in piece && piece.code === own?.label;
  const rows =
    own && sentence.some(isOwn)
      ? [sentence.map((one) => (isOwn(one) ? own : one))]
      : [sentence, ...lines];
  return `- ${rows.map((row) => row.map(write).join('')).join('\\\n  ')}`;
}

export function asMarkdown(changes: Change[]): string {
  if (changes.length === 0) return noChanges;
  return sectionsOf(changes)
    .filter(({ items }) => items.length > 0)
    .map(
      ({ heading, items }) =>
        `## ${heading}\n\n${items.map((one) => markdownItem(one)).join('\n')}`,
    )
    .join('\n\n');
}

/** The changes as `--format json` gives them. */
export function asData(changes: Change[]): { changes: object[] } {
  const placeOf = ({ entry, part, path, verdict }: Place): object => ({
    kind: entry.kind,
    name: nameOf(entry),
    operationId: entry.operationId,
    part,
    path,
    verdict,
  });
  return {
    changes: changes.map(({ text, verdict, schema, places }) => ({
      text,
      verdict,
      schema,
      places: places.map(placeOf),
    })),
  };
}
