import { isObject, type JsonObject } from '../../openapi/contract/json';
import type { SchemaObject } from '../../openapi/contract/types';
import { every } from '../../openapi/schema/collectParts';
import { sampleOf } from '../../openapi/schema/sampleOf';
import { typesOf } from '../../openapi/schema/typesOf';
import type { Shape } from '../types';
import { View } from './View';

const limits = `format pattern minLength maxLength minimum maximum multipleOf minItems maxItems
  uniqueItems`.split(/\s+/);
const deepest = { guided: 8, free: 3 };

/** The keywords that judge a value apart from its fields and items. */
export function ruleOf(view: View): SchemaObject {
  const type = typesOf(view.parts, undefined);
  const { values } = view;
  const rule: SchemaObject = {
    ...(type.length > 0 && { type }),
    ...(values && { enum: type.includes('null') ? [...new Set([...values, null])] : values }),
  };
  for (const name of limits) if (view.keyword(name) !== undefined) rule[name] = view.keyword(name);
  for (const [name, bound] of Object.entries({
    exclusiveMinimum: 'minimum',
    exclusiveMaximum: 'maximum',
  })) {
    const value = view.keyword(name);
    if (value !== undefined && value !== false) rule[name] = value === true ? rule[bound] : value;
  }
  return rule;
}

/**
 * `guides` are the values that can reach this place: what requests send, and what examples state.
 * Following only those keeps a shape small, however the contract's schemas refer to one another.
 */
export function shapeOf(view: View, guides: View[], depth = 0): Shape {
  const rule = ruleOf(view);
  const nested = guides.filter((guide) => guide.is('object', 'array') || guide.types.length === 0);
  const isFollowed = depth === 0 || (nested.length > 0 && depth < deepest.guided);
  if (view.options.length > 0) {
    const options = view.options.map((option) => shapeOf(option, guides, depth));
    const isNullable = view.keyword('nullable') || view.is('null');
    return { rule: {}, options: isNullable ? [...options, { rule: { type: 'null' } }] : options };
  }
  const { items } = view;
  if (view.is('array') && items && (isFollowed || items.isScalar)) {
    return {
      rule,
      items: shapeOf(
        items,
        nested.map((guide) => guide.items ?? guide),
        depth + 1,
      ),
    };
  }
  if (!view.is('object') || !isFollowed) return { rule };

  const free = nested.filter(({ fields }) => fields.size === 0 && depth < deepest.free);
  const below = (name: string): View[] => [
    ...free,
    ...nested.flatMap((guide) => guide.field(name) ?? []),
  ];
  const isDeclared = every(view.parts, 'properties').length > 0 || depth === 0;
  const fields = [...(isDeclared ? view.fields : [])].map(([name, field]) => [
    name,
    !field.keyword('writeOnly') && shapeOf(field, below(name), depth + 1),
  ]);
  const others = [view.keyword('additionalProperties') ?? fields.length === 0].filter(Boolean);
  const required = fillersOf(view, 0);
  return {
    rule,
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    ...(others.length > 0 && { others: shapeOf(new View(view.contract, others), free, depth + 1) }),
    ...(Object.keys(required).length > 0 && { required }),
  };
}

function fillersOf(view: View, depth: number): JsonObject {
  const fields = view.required.flatMap((name) => view.fields.get(name) ?? []);
  return Object.fromEntries(
    fields
      .filter((field) => !field.keyword('writeOnly'))
      .map((field) => [field.key, fillerOf(field, depth)]),
  );
}

/** The least value that fits. */
function fillerOf(view: View, depth: number): unknown {
  if (view.options[0]) return fillerOf(view.options[0], depth);
  if (view.is('null') && view.values?.length !== 1 && !view.values) return null;
  if (view.is('array') && !view.keyword('minItems')) return [];
  if (view.is('object')) return depth < deepest.guided ? fillersOf(view, depth + 1) : {};
  if (view.values) return view.values[0];
  const schema = view.schemas.length === 1 ? view.schemas[0] : { allOf: view.schemas };
  return view.example === undefined || isObject(view.example)
    ? sampleOf(view.contract, schema, 'response')
    : view.example;
}
