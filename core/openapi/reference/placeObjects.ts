import type { Entry } from '../contract/listEntries';
import { bodiesOf, listObjects, type ApiObject } from '../contract/objects/listObjects';
import { subjectsOf } from '../contract/objects/subjectsOf';
import type { Contract } from '../contract/types';
import type { ListedTag } from './listTags';

export interface ObjectPlaces {
  /** The objects that a group starts with: those that its operations are about. */
  leading: (tag: ListedTag) => ApiObject[];
  /** The rest, which stand at the end. */
  others: ApiObject[];
}

export function placeObjects(contract: Contract, tags: ListedTag[]): ObjectPlaces {
  const objects = listObjects(contract);
  const answersOf = (entry: Entry): unknown =>
    bodiesOf(entry).returnedBy.flatMap((schema) => subjectsOf(contract, schema))[0];
  const answers = new Map(tags.flatMap(({ own }) => own).map((one) => [one, answersOf(one)]));

  const homes = objects.flatMap((object) => {
    const [best] = tags
      .map((tag) => ({ tag, users: tag.own.filter((one) => answers.get(one) === object.schema) }))
      .filter(({ users }) => users.length > 1 || users.some(readsOne))
      .map(({ tag, users }) => ({ tag, object, depth: Math.min(...users.map(depthOf)), users }))
      .sort(byNearness);
    return best ?? [];
  });
  homes.sort(byNearness);
  return {
    leading: (tag) => homes.filter((home) => home.tag === tag).map(({ object }) => object),
    others: objects.filter((object) => !homes.some((home) => home.object === object)),
  };
}

const readsOne = ({ method, name }: Entry): boolean => method === 'get' && name.endsWith('}');

const depthOf = ({ name }: Entry): number =>
  name.split('/').filter((one) => /^[^{]/.test(one)).length;

/** /refunds is the home of a refund, though /charges/{id}/refunds has as many operations. */
function byNearness<Home extends { depth: number; users: Entry[] }>(a: Home, b: Home): number {
  return a.depth - b.depth || b.users.length - a.users.length;
}
