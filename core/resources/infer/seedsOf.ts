import equal from 'fast-deep-equal';
import { isObject, type JsonObject } from '../../openapi/contract/json';
import { isUnder, typedId } from '../engine/Collection';
import { meets } from '../engine/meets';
import type { Identity, Plan, StoredRecord } from '../types';
import { isId, valueAt, valuesAt, withValue } from '../values';
import type { Kind } from './Kind';
import type { Member } from './sortByPath';

/** The records that the examples describe, and one for each id that a sample asks for. */
export function seedsOf(
  kind: Kind,
  plans: Map<Member, Plan>,
  example: JsonObject,
  identity: Identity,
): StoredRecord[] {
  const seeds: StoredRecord[] = [];
  const { field = '', isPath } = identity;
  // Nothing can add to such a list, so it keeps its example under every parent.
  const isAlone = kind.members.every(({ role }) => role === 'list');

  function sow(id: string | number, parents: Record<string, string>, values: JsonObject): void {
    const text = String(id).replace(isPath ? /.*\// : '', '');
    const isIt = (seed: StoredRecord): boolean =>
      text === String(id) ? seed.id === text : seed.fields[field] === id;
    const old = seeds.find((seed) => isIt(seed) && isUnder(seed, parents));
    const seed = old ?? { id: text, fields: {}, isSeed: true };
    for (const [name, value] of Object.entries(values)) {
      if (name === field || name in seed.fields || !equal(value, example[name]))
        seed.fields[name] = value;
    }
    if (!isAlone && Object.keys(parents).length > 0) seed.parents = { ...seed.parents, ...parents };
    if (!old) seeds.push(seed);
  }

  const listsFirst = [...plans].toSorted(([, a], [, b]) => Number(!a.listing) - Number(!b.listing));
  const [first] = listsFirst;
  for (const [member, plan] of listsFirst) {
    const { operation, role, id } = member;
    const sample = sampleOf(member);
    // A whole name tells no parent, so its record lies in the sample's list.
    const parents = parentsIn((member.isWholeName && first) || [member, plan]);
    // What was made up for one answer's nested schema may not fit another's.
    const isKept = ([, value]: [string, unknown]): boolean =>
      operation.isAnswerStated || typeof value !== 'object';
    const shown = valuesAt(operation.answer?.example, kind.recordOf(member)?.path ?? [0])
      .filter(isObject)
      .map((record) => Object.fromEntries(Object.entries(record).filter(isKept)));
    if (plan.listing) {
      (plan.listing.isNewestFirst ? shown.toReversed() : shown).forEach((item, index) => {
        const own = item[field];
        sow(isId(own) ? own : `example-${index + 1}`, parents, withAskedValues(item, member, plan));
      });
    } else if (role !== 'create') {
      const sent = plan.sends ? valuesAt(sample, plan.sends.from) : [];
      const [described = {}] = role === 'read' ? shown : [];
      const alias = id && kind.fieldFor(id)?.key;
      for (const asked of (id
        ? [id.view.example]
        : sent.map((one) => valueAt(one, [field]))
      ).filter(isId)) {
        // A listed record keeps its own values, unless the read's example is of that very record.
        const isOther =
          seeds.some((seed) => seed.id === String(asked)) &&
          String(described[field]) !== String(asked);
        sow(asked, parents, {
          ...(!isOther && described),
          ...(alias && !isPath && { [alias]: asked }),
          ...(field && !isPath && { [field]: typedId(identity, asked) }),
          ...(isPath && (member.isWholeName || String(asked).includes('/')) && { [field]: asked }),
        });
      }
    }
  }
  return isPath ? seeds : withoutTwins(seeds, identity);
}

/**
 * A sample may ask for an id that the record cannot show, and its seed would then be listed as the
 * example over again. The example's seed takes that id instead, and keeps its own in its field.
 */
function withoutTwins(seeds: StoredRecord[], identity: Identity): StoredRecord[] {
  const {
    field,
    example,
    rules: [rule = {}],
  } = identity;
  const looksOf = ({ fields }: StoredRecord): JsonObject => ({ ...fields, [field ?? '']: 0 });
  const isHidden = ({ id }: StoredRecord): boolean =>
    !id.startsWith('example-') && !(field && meets(typedId(identity, id), rule));
  const first = seeds.find(({ id }) => id === (field ? String(example) : 'example-1'));
  const twin =
    first &&
    seeds.find(
      (one) =>
        one !== first &&
        isHidden(one) &&
        isUnder(first, one.parents ?? {}) &&
        equal(looksOf(one), looksOf(first)),
    );
  if (twin) first.id = twin.id;
  return seeds.filter((seed) => seed !== twin);
}

/** A record with the values by which a list's sample filters, so that the sample finds it. */
export function withAskedValues(record: JsonObject, member: Member, { listing }: Plan): JsonObject {
  return (listing?.filters ?? []).reduce((so, { from, field }) => {
    const asked = valueAt(sampleOf(member), from);
    return isId(asked) ? withValue(so, field, asked) : so;
  }, record);
}

const parentsIn = ([member, { parents }]: [Member, Plan]): Record<string, string> =>
  Object.fromEntries(
    parents.map(({ resource, from }) => [resource, String(valueAt(sampleOf(member), from))]),
  );

function sampleOf({ operation }: Member): { parameters: JsonObject; body: unknown } {
  const sent = operation.inputs.filter((input) => input.in !== 'body' && input.isRequired);
  const parameters = Object.fromEntries(sent.map(({ name, view }) => [name, view.example]));
  return { parameters, body: operation.body?.example };
}
