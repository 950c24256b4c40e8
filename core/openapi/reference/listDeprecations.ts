import { allEntries, type Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';
import { keyword } from '../schema/collectParts';
import type { Shape } from '../schema/shape';
import { ShapeReader } from '../schema/ShapeReader';

/** What a contract may say beside `deprecated: true`. */
interface Notice {
  description?: string;
  'x-instead'?: string;
  /** The last day on which it works. */
  'x-sunset'?: string;
}

export interface Deprecation {
  kind: 'Version' | 'Operation' | 'Event' | 'Parameter' | 'Field';
  name: string;
  entry?: Entry;
  instead?: string;
  sunset?: string;
}

function termsOf(notice: Notice = {}): Pick<Deprecation, 'instead' | 'sunset'> {
  return { instead: notice['x-instead'] ?? notice.description, sunset: notice['x-sunset'] };
}

/** The older versions that a contract names, and all in it that is marked as deprecated. */
export function listDeprecations(contract: Contract): Deprecation[] {
  const { info, components } = contract.document;
  const versions = (info as { 'x-olderVersions'?: Record<string, Notice> })['x-olderVersions'];
  const entries = allEntries(contract);
  const reader = new ShapeReader(contract);
  const seen = new Set<unknown>();

  function fieldsIn(shape: Shape, path: string): Deprecation[] {
    const mark = shape.parts.all.find((part) => part.deprecated);
    const isNew = mark !== undefined && !seen.has(mark);
    seen.add(mark);
    const notice = { description: keyword(shape.parts, 'description'), ...mark };
    return [
      ...(isNew ? [{ kind: 'Field' as const, name: path, ...termsOf(notice) }] : []),
      ...shape.fields.flatMap((field) => fieldsIn(field.shape, `${path}.${field.name}`)),
      ...(shape.items ? fieldsIn(shape.items, `${path}[]`) : []),
      ...shape.choices.flatMap(({ options }) =>
        options.flatMap((one) => fieldsIn(one.shape, path)),
      ),
    ];
  }

  const bodies = entries.flatMap((entry) =>
    [entry.body, ...entry.responses.map(([, response]) => response)]
      .flatMap((body) => Object.values(body?.content ?? {}))
      .map(({ schema }) => [entry.operationId ?? entry.name, schema] as const),
  );
  return [
    ...Object.entries(versions ?? {}).map(([name, notice]): Deprecation => ({
      kind: 'Version',
      name,
      ...termsOf(notice),
    })),
    ...entries.flatMap(deprecationsOf),
    ...[...Object.entries(components?.schemas ?? {}), ...bodies].flatMap(([name, schema]) =>
      fieldsIn(reader.read(schema, name, 'both'), name),
    ),
  ];
}

function deprecationsOf(entry: Entry): Deprecation[] {
  const isEvent = entry.kind === 'event';
  const name = isEvent ? entry.name : `${entry.httpMethod} ${entry.name}`;
  if (entry.deprecated)
    return [{ kind: isEvent ? 'Event' : 'Operation', name, entry, ...termsOf(entry.source) }];
  return entry.parameters
    .filter(({ deprecated }) => deprecated)
    .map((one) => ({ kind: 'Parameter', name: `${one.name} of ${name}`, entry, ...termsOf(one) }));
}
