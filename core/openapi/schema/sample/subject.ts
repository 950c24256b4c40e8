import pluralize from 'pluralize';

/** What a value is: a field's name in snake case, and the kind of thing that has the field. */
export interface Subject {
  name?: string;
  owner?: string;
  /** It travels in an address or a header, where words with spaces look wrong. */
  isParameter?: boolean;
  /** For an item, the description of its list. */
  ofList?: string;
}

/** Words that say how a thing travels, and not what it is. */
const packaging = new Set(
  `create created update updated get list delete deleted remove patch put post add new retrieve
  request response result results success option options param params parameters body payload input
  output info data details item items entries entry records object resource model dto schema full
  mini base standard type required json api default parent latest on behalf of by setup`.split(
    /\s+/,
  ),
);

export const wordsOf = (name: string): string[] =>
  name
    .replace(/IDs$/, 'Ids')
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** The thing that a name stands for, such as "contact" for `CreateContactsResponse`. */
export function nounOf(name: string | undefined): string | undefined {
  const word = wordsOf(name ?? '').findLast((one) => !packaging.has(one) && !/^v?\d/.test(one));
  return word && pluralize.singular(word);
}

/** `customer_id` is the same subject as a customer's `id`, so that both get one value. */
export function subjectOf(field: string, owner: string | undefined): Subject {
  const words = wordsOf(field);
  if (
    words.length === 2 &&
    words[0] === 'id' &&
    !/^(token|number|type|document|key)$/.test(words[1] ?? '')
  )
    words.reverse();
  const isId = /^([gsu]?ids?|uuid|guid)$/.test(words.at(-1) ?? '');
  if (!isId) return { name: words.join('_'), owner };
  return { name: 'id', owner: nounOf(words.slice(0, -1).join('_')) ?? owner };
}

/** The owner of the fields of an object, which may have the name of a component. */
export const ownerWithin = (subject: Subject, component?: string): string | undefined =>
  nounOf(component) ?? nounOf(subject.name) ?? subject.owner;
