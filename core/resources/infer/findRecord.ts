import pluralize from 'pluralize';
import { loose, plainIds } from '../values';
import { wordsOf } from './routes';
import type { View } from './View';

const wraps =
  /^(data|results?|items|entries|records?|values?|content|response|object|resources?|payload|embedded|hits|list|elements|rows|docs|objects|collection|entity|entities|members)$/;
const aboutAnswer =
  /^(ok|success|status|code|message|object|kind|type|url|uri|etag|meta(data)?|links?|included|jsonapi|(request|trace|correlation)id|responsemetadata|(validation)?(errors?|warnings?|messages)|result(info|code)|timestamp|order|sort|(first|last)(id)?|empty|size|number|limit|offset|start(at)?|end|skip|maxresults|perpage|odata.*|.*(pag(e|ing|ination)|cursor|marker|count|total|next|prev|more|numberof).*)$/;

const names = ['key', 'slug', 'login', 'username', 'handle', 'code', 'name', 'token', 'label'];

const nounsByWord = new Map<string, string>();

export function nounOf(word: string): string {
  const noun = nounsByWord.get(word) ?? loose(pluralize.singular(word));
  nounsByWord.set(word, noun);
  return noun;
}

export const isIdName = (name: string): boolean =>
  /^(id|sid|gid|uuid|guid|uid|pk|identifier|number|token)$/.test(wordsOf(name).at(-1) ?? '') ||
  /[a-z]{4}id$/.test(name);

/** The field that holds a record's id. `parameter` is what requests call that id. */
export function idFieldOf(
  record: View,
  nouns: string[],
  parameter?: { name: string; description: string; view: View },
): View | undefined {
  const words = wordsOf(parameter?.name).map((word) =>
    word === 'index' && !record.field(word) ? 'number' : word,
  );
  const endings = words.map((_word, index) => words.slice(index).join(''));
  const ids = [...plainIds, ...nouns.flatMap((noun) => plainIds.map((id) => noun + id))];
  const first = (wanted: string[]): View | undefined =>
    wanted
      .map((name) => record.field(name))
      .find((field) => field?.is('string', 'integer', 'number'));
  if (!parameter) return first(ids);
  const plain = first(ids);
  // `{customer}` names the record, and not a field of it that is called the same.
  const isOwnNoun = nouns.some((noun) => noun.endsWith(loose(parameter.name)));
  const isPlain = plain?.key === words.at(-1);
  const named = isOwnNoun && plain ? undefined : first(isPlain ? endings.slice(0, 1) : endings);
  if (named) return named;
  const { view, name, description } = parameter;
  const isText = !isIdName(name) && view.is('string') && !/^\d+$/.test(String(view.example));
  if (isText && !isOwnNoun && /(name|slug|key|code)$/i.test(name)) return first(names);
  if (isText && plain?.isNumber) return first(names) ?? plain;
  // `{thingId}` is not the thing's name, unless the contract says so.
  const isName = !isIdName(name) || /\bname\b/i.test(description);
  const keys = names.filter((one) => isName || !/^(name|label)$/.test(one));
  return plain ?? first([...nouns.flatMap((noun) => keys.map((one) => noun + one)), ...keys]);
}

/** The one id in a create's receipt, whatever it is called, unless it is of the work that follows. */
export function soleIdIn(receipt: View): View | undefined {
  const [only, ...others] = [...receipt.fields.values()].filter(
    ({ key, isScalar }) =>
      isScalar && /id$/i.test(key) && isIdName(key) && !aboutAnswer.test(loose(key)),
  );
  return others.length > 0 || /job|task|operation/i.test(only?.key ?? '') ? undefined : only;
}

/** The record in an answer about one record, out of its envelopes. */
export function recordIn(view: View, nouns: string[], depth = 0): View {
  if (view.is('array') && view.items) return recordIn(view.items, nouns, depth + 1);
  if (depth > 3) return view;
  const inner = contentOf(view, nouns);
  const named = inner && nouns.includes(nounOf(inner.key));
  if (!inner) return view;
  const record = recordIn(inner, nouns, depth + 1);
  const isBare = othersIn(view, inner).length === 0;
  const isOwnId = idFieldOf(view, nouns) && !(named && isBare);
  return !isOwnId && (isBare || idFieldOf(record, nouns)) ? record : view;
}

/** The view of one item of a list's answer. Undefined if the answer is no list of records. */
export function itemIn(view: View, nouns: string[], depth = 0): View | undefined {
  if (view.is('array')) return view.items?.is('object') ? unwrapped(view.items, nouns) : undefined;
  const inner = depth < 3 ? contentOf(view, nouns, true) : undefined;
  if (!inner) return undefined;
  const others = othersIn(view, inner).length;
  // A record may hold an array too, but it has an id or many other fields beside it.
  const isList =
    others === 0 || (!view.field('id') && (others < 4 || wraps.test(loose(inner.key))));
  return isList ? itemIn(inner, nouns, depth + 1) : undefined;
}

/** Each item of a list may have an envelope of its own, as in `[{ "thing": … }]`. */
function unwrapped(item: View, nouns: string[]): View {
  const [only, ...others] = item.fields.values();
  const isEnvelope = only?.is('object') && others.length === 0 && idFieldOf(only, nouns);
  return only && isEnvelope ? only : item;
}

/** The part of an answer that is plainly this record, wherever it lies. */
export function alikeIn(view: View, record: View, depth = 2): View | undefined {
  const own = view.items ?? view;
  if (isAlike(own, record)) return own;
  // What lies within a record that has its own id is only something that it refers to.
  const isEnvelope = depth > 0 && !idFieldOf(own, []);
  const inner = isEnvelope ? [...own.fields.values()].filter((field) => field.is('object')) : [];
  return inner.map((field) => alikeIn(field, record, depth - 1)).find(Boolean);
}

/** The record, or the array of records, in a request's body. */
export function sentIn(body: View, record: View, nouns: string[]): View {
  if (body.is('array') && body.items) return body.items;
  const inner = [...body.fields.values()].find(
    (field) =>
      !record.field(field.key) &&
      (wraps.test(loose(field.key)) ||
        (body.fields.size === 1 && field.is('array')) ||
        /^(attributes|input)$/.test(field.key) ||
        nouns.includes(nounOf(field.key))) &&
      overlapOf(field.items ?? field, record) > 0,
  );
  const isWrapper =
    inner && othersIn(body, inner).every((name) => isIdName(name) || !record.field(name));
  return inner && isWrapper ? (inner.items ?? inner) : body;
}

export const overlapOf = (view: View, record: View): number =>
  [...view.fields.keys()].filter((name) => record.field(name)).length;

/** Whether two views tell of one kind of record, though one may be a short form of the other. */
export function isSameRecord(view: View, record: View): boolean {
  if (isSameSchema(view, record)) return true;
  const telling = [...view.fields.keys()].filter((name) => !aboutAnswer.test(loose(name)));
  const shared = telling.filter((name) => record.field(name)).length;
  const isEnough = shared > 0 && shared >= 0.7 * Math.min(telling.length, record.fields.size);
  return isEnough && !isOtherKind(view, record);
}

/** Stricter than `isSameRecord`, which a mere `{ id, name }` satisfies. */
export function isAlike(view: View, record: View): boolean {
  const needed = Math.max(3, 0.5 * Math.max(view.fields.size, record.fields.size));
  return (
    isSameSchema(view, record) || (overlapOf(view, record) >= needed && isSameRecord(view, record))
  );
}

export function isSameSchema(view: View, record: View): boolean {
  const namesOf = (one: View): string[] =>
    [one.parts.name ?? [], ...one.options.map(namesOf)].flat();
  return namesOf(view).some((name) => namesOf(record).includes(name));
}

/** A field with one allowed value, such as `type`, tells them apart. */
export const isOtherKind = (view: View, record: View): boolean =>
  [...view.fields].some(([name, { values }]) => {
    const others = record.fields.get(name)?.values;
    return values?.length === 1 && others?.length === 1 && values[0] !== others[0];
  });

function contentOf(view: View, nouns: string[], isList = false): View | undefined {
  const holders = [...view.fields.values()].filter(
    (field) => !field.isScalar && (field.is('object') || field.items?.is('object')),
  );
  // Of an answer's alternatives, only the one that its example takes can be written to.
  const rankOf = (field: View): number =>
    Number(isList && field.is('array')) +
    Number(view.options.length > 0 && field.example !== undefined);
  const ranked = holders.toSorted((a, b) => rankOf(b) - rankOf(a));
  const telling = holders.filter(({ key }) => !aboutAnswer.test(loose(key)));
  return (
    ranked.find(({ key }) => nouns.includes(nounOf(key))) ??
    ranked.find(({ key }) => wraps.test(loose(key))) ??
    (telling.length === 1 && telling[0] && othersIn(view, telling[0]).length === 0
      ? telling[0]
      : undefined)
  );
}

const othersIn = (view: View, inner: View): string[] =>
  [...view.fields.keys()].filter((name) => name !== inner.key && !aboutAnswer.test(loose(name)));
