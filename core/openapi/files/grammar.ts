import {
  Oas2Types,
  Oas3_1Types,
  Oas3_2Types,
  Oas3Types,
  type NodeType,
} from '@redocly/openapi-core';
import { isObject } from '../contract/json';

/** Which fields each kind of object has. These are Redocly's tables, with our corrections. */
export type Grammar = Record<string, NodeType>;
export type Version = 'oas2' | 'oas3_0' | 'oas3_1' | 'oas3_2';

function extend(base: Grammar, changes: Record<string, Partial<NodeType>>): Grammar {
  const changed = Object.entries(changes).map(([name, change]): [string, NodeType] => [
    name,
    { ...base[name], ...change, properties: { ...base[name]?.properties, ...change.properties } },
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const styles = 'form simple label matrix spaceDelimited pipeDelimited deepObject cookie'.split(' ');

const oas3_2 = extend(Oas3_2Types as Grammar, {
  Parameter: { properties: { style: { enum: styles } } },
  MediaType: { properties: { description: text } },
  Response: { required: [] },
  Schema: { properties: { $vocabulary: { type: 'object' } } },
});

/** What each version allows. A departure from it is a warning. */
export const grammars: Record<Version, Grammar> = {
  oas2: Oas2Types as Grammar,
  oas3_0: Oas3Types as Grammar,
  oas3_1: extend(Oas3_1Types as Grammar, {
    Schema: { properties: { $vocabulary: { type: 'object' } } },
  }),
  oas3_2,
};

const flagOrNumber = (value: unknown): { type: 'boolean' | 'number' } => ({
  type: typeof value === 'boolean' ? 'boolean' : 'number',
});
// Redocly's bundler fails on these objects when they are something else.
const ifObject = (name: string) => (value: unknown) =>
  isObject(value) ? name : ({ type: 'object' } as const);
const unlessExtension = (name: string) => (_value: unknown, key: string) =>
  key.startsWith('x-') ? undefined : name;

/** What our code can read, whichever version a document claims. A departure from it is repaired. */
export const readable = extend(oas3_2, {
  Root: { properties: { 'x-webhooks': 'WebhooksMap', 'x-tagGroups': 'TagGroups' } },
  Paths: { additionalProperties: unlessExtension('PathItem') },
  Responses: { additionalProperties: unlessExtension('Response') },
  Callback: { additionalProperties: unlessExtension('PathItem') },
  Operation: { properties: { 'x-badges': 'BadgeList' } },
  BadgeList: { items: 'Badge' },
  Badge: { properties: { name: text, color: text, position: { enum: ['before', 'after'] } } },
  Link: { properties: { parameters: { type: 'object', resolvable: false } } },
  Discriminator: { properties: { mapping: ifObject('DiscriminatorMapping') } },
  Schema: {
    properties: {
      nullable: flag,
      exclusiveMinimum: flagOrNumber,
      exclusiveMaximum: flagOrNumber,
      items: (value) => (Array.isArray(value) ? 'AllOf' : 'Schema'),
      discriminator: ifObject('Discriminator'),
      'x-enumDescriptions': 'EnumDescriptions',
    },
  },
});
