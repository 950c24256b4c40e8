import { isObject, type JsonObject } from '../../core/openapi/contract/json';
import type { Entry } from '../../core/openapi/contract/listEntries';
import type { Contract, MediaType } from '../../core/openapi/contract/types';
import { preferredMedia } from '../../core/openapi/requests/listExamples';
import { View } from '../../core/resources/infer/View';
import { loose, valueAt, withValue } from '../../core/resources/values';

export interface Marked {
  /** Undefined where the sample's own body is sent. */
  body?: unknown;
  /** The plain values that it gives to the record. */
  values: JsonObject;
}

const isFreeText = (field: View): boolean =>
  field.is('string') &&
  !field.values &&
  !['format', 'pattern', 'minLength', 'readOnly'].some((word) => field.keyword(word)) &&
  Number(field.keyword('maxLength') ?? 99) > 8;

/** The object itself and those within it, two levels down. */
const objectsOf = (view: View, depth = 2): View[] => {
  const own = view.items ?? view;
  const inner = depth > 0 ? [...own.fields.values()].filter((field) => !field.isScalar) : [];
  return [own, ...inner.flatMap((field) => objectsOf(field, depth - 1))];
};

/**
 * An operation's sample body, with `mark` in one field that the `shown` answer has too. Where the
 * body holds the `key` by which paths name the record, that is marked as well.
 */
export function markedBody(
  contract: Contract,
  entry: Entry,
  shown: MediaType | undefined,
  mark: string,
  key?: string,
): Marked {
  const [, media] = preferredMedia(entry.body) ?? [];
  const request = media && View.of(contract, media, 'request');
  if (!request || !shown || typeof request.example !== 'object') return { values: {} };
  const answer = View.of(contract, shown, 'response');
  if (request.items?.fields.has('op')) return markedPatch(request, answer, mark);

  const shared = (sent: View, record: View): View[] =>
    [...sent.fields.values()].filter(
      (field) => field.isScalar && record.field(field.key)?.isScalar,
    );
  const [best] = objectsOf(request, 1)
    .filter(({ example }) => isObject(example))
    .flatMap((sent) => objectsOf(answer, 1).map((record) => ({ sent, record })))
    .filter(
      ({ sent, record }) =>
        sent.path.length === 0 ||
        (!record.field(sent.key) && (sent.path.at(-1) === 0 || shared(sent, record).length > 2)),
    )
    .filter(
      ({ record }) => record.path.length === 0 || (record.path.at(-1) === 0 && !answer.field('id')),
    )
    .toSorted((a, b) => shared(b.sent, b.record).length - shared(a.sent, a.record).length);
  if (!best) return { values: {} };
  const { sent, record } = best;
  const isId = ({ key: name }: View): boolean => /(^i|_i|[a-z]I)[dD]$/.test(name);
  const isKey = ({ key: name }: View): boolean =>
    loose(key ?? '').endsWith(loose(name)) && /key|type/i.test(name);
  const texts = shared(sent, record).filter(
    (field) => !isId(field) && isFreeText(field) && isFreeText(record.field(field.key) ?? field),
  );
  const text =
    texts.find((field) => !isKey(field) && /name|description|title|details/i.test(field.key)) ??
    texts.find((field) => !isKey(field));
  const flag = shared(sent, record).find(
    (field) => field.is('boolean') && !field.keyword('readOnly'),
  );
  const changes: [View | undefined, unknown][] = [
    text ? [text, mark] : [flag, !(flag && record.field(flag.key)?.example)],
    [shared(sent, record).find(isKey), `key${mark}`],
  ];
  const first =
    sent.path.at(-1) === 0 ? withValue(request.example, sent.path, sent.example) : request.example;
  const body = changes.reduce(
    (so, [field, value]) => (field ? withValue(so, field.path, value) : so),
    first,
  );
  const values = shared(sent, record)
    .filter(
      (field) =>
        !isId(field) && !field.keyword('readOnly') && !/^(updated|created)/i.test(field.key),
    )
    .map((field) => [field.key, valueAt(body, field.path)]);
  return {
    body,
    values: Object.fromEntries(values.filter(([, value]) => value !== undefined && value !== '')),
  };
}

function markedPatch(request: View, answer: View, mark: string): Marked {
  const step = request.items;
  const path = step?.fields.get('path');
  const name = String(
    path?.values?.[0] ?? (answer.keyword('additionalProperties') ? '/note' : ''),
  ).slice(1);
  if (!name) return { values: {} };
  return { body: [{ op: 'replace', path: `/${name}`, value: mark }], values: { [name]: mark } };
}
