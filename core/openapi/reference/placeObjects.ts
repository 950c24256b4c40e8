import pluralize from 'pluralize';
import { inWords } from '../contract/anchors';
import type { Entry } from '../contract/listEntries';
import { bodiesOf, listObjects, type ApiObject } from '../contract/objects/listObjects';
import { subjectsOf } from '../contract/objects/subjectsOf';
import type { Contract } from '../contract/types';
import type { ListedTag } from './listTags';

export interface ObjectPlaces {
  /** The object that a group starts with, if its operations are about one. */
  leading: (tag: ListedTag) => ApiObject[];
  /** The rest, which stand at the end. */
  others: ApiObject[];
}

export function placeObjects(contract: Contract, tags: ListedTag[]): ObjectPlaces {
  const objects = listObjects(contract);
  const candidates = tags.flatMap((tag) => {
    const answers = tag.own.map(
      (entry) => bodiesOf(entry).returnedBy.flatMap((schema) => subjectsOf(contract, schema))[0],
    );
    return objects
      .filter(({ schema }) => answers.includes(schema))
      .map((object) => {
        const users = tag.own.filter((_, index) => answers[index] === object.schema);
        return { tag, object, fit: fitOf(object, tag, users) };
      });
  });

  const leaders = new Map<ListedTag, ApiObject>();
  const others = new Set(objects);
  for (const { tag, object, fit } of candidates.sort((a, b) => b.fit - a.fit)) {
    if (fit > 0 && !leaders.has(tag) && others.delete(object)) leaders.set(tag, object);
  }
  return {
    leading: (tag) => [leaders.get(tag) ?? []].flat(),
    others: [...others].sort((a, b) => a.label.localeCompare(b.label, 'en')),
  };
}

/** A shared name counts most, then an operation that reads one by a short path, then their number. */
function fitOf({ label }: ApiObject, { title, own }: ListedTag, users: Entry[]): number {
  const wordsOf = (text: string): string[] =>
    inWords(text)
      .split(' ')
      .map((one) => pluralize.singular(one));
  const [ofGroup, ofObject] = [wordsOf(title), wordsOf(label)];
  const isRelated =
    ofObject.some((word) => ofGroup.includes(word)) || users.length > own.length / 2;
  if (!isRelated) return 0;
  const isNamesake = ofGroup.join() === ofObject.join();
  const reads = users
    .filter((one) => one.method === 'get' && one.name.endsWith('}'))
    .map((one) => 1000 / one.name.split('/').length);
  return (isNamesake ? 1000 : 0) + Math.max(0, ...reads) + users.length - 1;
}
