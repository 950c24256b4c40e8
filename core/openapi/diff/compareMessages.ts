import { resolve } from '../contract/resolve';
import type { Body, Content, Contract, Header, Parameter, Schema } from '../contract/types';
import {
  breaksBoth,
  code,
  comparePresence,
  harmless,
  judge,
  pairBy,
  type Difference,
  type Finding,
} from './difference';
import type { SchemaComparer, SchemaPlace } from './schema/SchemaComparer';
import { typesOfValue, valueOf } from './schema/value';

/** A request or a response, and the way that it travels. */
export interface Message extends Omit<SchemaPlace, 'name'> {
  schemas: SchemaComparer;
}

/** A path parameter has a `position`: its name is not sent. */
export type PlacedParameter = Parameter & { position?: number };

export function compareParameters(
  before: PlacedParameter[],
  after: PlacedParameter[],
  message: Message,
): Finding[] {
  const { kept, removed, added } = pairBy(before, after, ({ in: place, name, position }) =>
    [place, position ?? (place === 'header' ? name.toLowerCase() : name)].join(' '),
  );
  const judged = (differences: Difference[]): Finding[] =>
    differences.map((difference) => judge(difference, message.flow, message.part));
  return [
    ...judged(removed.flatMap((old) => comparePresence(labelOf(old), old, undefined))),
    ...judged(added.flatMap((now) => comparePresence(labelOf(now), undefined, now))),
    ...kept.flatMap(([old, now]) => [
      ...judged(comparePresence(labelOf(now), old, now)),
      ...judged(compareEncoding(old, now, message.schemas.after)),
      ...message.schemas.compare(schemaOf(old), schemaOf(now), {
        ...message,
        name: `the ${labelOf(now)}`,
      }),
    ]),
  ];
}

export function headersOf(contract: Contract, { headers = {} }: Body): Parameter[] {
  return Object.entries(headers).map(([name, header]) => ({
    ...resolve<Header>(contract, header),
    name,
    in: 'header',
  }));
}

export function compareContent(
  before: Content = {},
  after: Content = {},
  message: Message,
): Finding[] {
  const { flow, part, schemas } = message;
  const findings = Object.entries(before).flatMap(([type, { schema }]) => {
    // A range such as text/* takes what a client sent before, but may return what it cannot read.
    const successor = findType(after, type, flow === 'sent');
    if (successor === undefined) {
      return [judge(breaksBoth(`The media type ${code(type)} was removed.`), flow, part)];
    }
    return schemas.compare(schema, after[successor]?.schema, { ...message, name: 'the body' });
  });
  const added = Object.keys(after).filter((type) => !findType(before, type, false));
  return [
    ...findings,
    ...added.map((type) => judge(harmless(`The media type ${code(type)} was added.`), flow, part)),
  ];
}

function findType(content: Content, type: string, orRange: boolean): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/\s|;\s*charset=[^;]*/g, '');
  const wanted = [plain(type), ...(orRange ? [plain(type).replace(/\/.*/, '/*'), '*/*'] : [])];
  return wanted.flatMap((one) => Object.keys(content).filter((key) => plain(key) === one))[0];
}

function labelOf({ in: place, name }: Parameter): string {
  return `${place === 'header' || place === 'cookie' ? place : `${place} parameter`} ${code(name)}`;
}

function schemaOf({ schema, content = {} }: Parameter): Schema | undefined {
  return schema ?? Object.values(content)[0]?.schema;
}

function compareEncoding(before: Parameter, after: Parameter, contract: Contract): Difference[] {
  const types = typesOfValue(valueOf(contract, [schemaOf(after) ?? true]));
  const canExplode = types.length === 0 || types.includes('array') || types.includes('object');
  const [old, now] = [before, after].map(({ content, in: place, ...given }) => {
    if (content) return Object.keys(content).join();
    const { style = ['query', 'cookie'].includes(place) ? 'form' : 'simple' } = given;
    return canExplode && (given.explode ?? style === 'form') ? `${style}, exploded` : style;
  });
  const text = `The encoding of the ${labelOf(after)} went from ${code(old)} to ${code(now)}.`;
  return old === now ? [] : [breaksBoth(text)];
}
