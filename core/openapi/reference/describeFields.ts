import { say } from '../../texts/say';
import type { ApiObject } from '../contract/objects/listObjects';
import type { AllowedValue } from '../schema/allowedValues';
import { keyword } from '../schema/collectParts';
import { showValue } from '../schema/describeLimits';
import type { Field, Shape } from '../schema/shape';
import type { FieldModel, ObjectLink, Part, Values } from './model';
import { anchorLink, descriptionHtml, moreToRead, prose, type LinkResolver } from './prose';
import { typeLabel } from './typeLabel';

const mostInlineValues = 12;

/** An array is shown through its items: the same row, with their limits and fields. */
function throughItems(shape: Shape): Shape[] {
  return [shape, ...(shape.items ? throughItems(shape.items) : [])];
}

/** A whole body or named schema, whose first level stands open. */
export function describeRoot(shape: Shape, links: LinkResolver): Part[] {
  const [text, members] = [typeLabel(shape), membersOf(shape, links)];
  const type: Part[] = text === 'object' && members.length > 0 ? [] : [{ kind: 'type', text }];
  return [...type, ...objectsOf(shape, links), ...limitsOf(shape, links), ...members];
}

export function describeFields(fields: Field[], links: LinkResolver): Part[] {
  const rows = fields
    .filter((field) => !saysNothing(field))
    .toSorted((a, b) => Number(b.required) - Number(a.required))
    .map((field) => rowOf(field, field.required ? 'required' : 'optional', links));
  return rows.length > 0 ? [{ kind: 'fields', fields: rows }] : [];
}

/** `additionalProperties: true` is what holds anyway. */
function saysNothing({ name, kind, shape: { parts } }: Field): boolean {
  const isEmpty = !parts.isNever && parts.all.every((part) => Object.keys(part).length === 0);
  return kind === 'key' && name === '{any key}' && isEmpty;
}

function rowOf(
  { name, anchor, shape }: Pick<Field, 'name' | 'anchor' | 'shape'>,
  presence: FieldModel['presence'],
  links: LinkResolver,
): FieldModel {
  const description = descriptionOf(shape);
  return {
    name,
    anchor,
    presence,
    type: typeLabel(shape),
    deprecated: shape.deprecated,
    only: onlyOf(shape),
    about: [...prose(description, links), ...objectsOf(shape, links), ...limitsOf(shape, links)],
    children: membersOf(shape, links),
  };
}

/** An object that is left out brings only the first paragraph of what its page says. */
function descriptionOf(shape: Shape): string | undefined {
  const { description, leftOutOf, object } =
    throughItems(shape).find((one) => one.description) ?? {};
  const isBorrowed = leftOutOf && description === object?.schema.description;
  return isBorrowed ? description?.trim().split(/\n\s*\n/)[0] : description;
}

function onlyOf({ parts }: Shape): FieldModel['only'] {
  if (keyword(parts, 'readOnly')) return 'response';
  return keyword(parts, 'writeOnly') ? 'request' : undefined;
}

function linkTo({ label, anchor }: ApiObject, links: LinkResolver): ObjectLink {
  return { label, anchor, href: links(`#${anchor}`) };
}

function objectsOf(shape: Shape, links: LinkResolver): Part[] {
  const nearest = ({ object, items, choices }: Shape): ApiObject[] => {
    const options = choices.filter((one) => one.isAlternative).flatMap((one) => one.options);
    const inner = [...(items ? [items] : []), ...options.map((option) => option.shape)];
    return object ? [object] : inner.flatMap(nearest);
  };
  const objects = [...new Set(nearest(shape))].map((object) => linkTo(object, links));
  return objects.length > 0 ? [{ kind: 'objects', objects }] : [];
}

function membersOf(shape: Shape, links: LinkResolver): Part[] {
  return throughItems(shape).flatMap(({ fields, choices, object, leftOutOf }): Part[] => [
    ...(object && leftOutOf
      ? [{ kind: 'leftOut' as const, object: linkTo(object, links), direction: leftOutOf }]
      : []),
    ...describeFields(fields, links),
    ...choices.flatMap(({ heading, options }): Part[] => [
      { kind: 'caption', text: heading },
      {
        kind: 'fields',
        fields: options.map((option) => rowOf({ ...option, name: option.label }, 'option', links)),
      },
    ]),
  ]);
}

function limitsOf(shape: Shape, links: LinkResolver): Part[] {
  const shapes = throughItems(shape);
  const facts = shapes.flatMap((inner) => inner.facts);
  const values = shapes.find((inner) => inner.values)?.values;
  const sameAs = shapes.find((inner) => inner.sameAs)?.sameAs;
  const parts: Part[] = [];
  if (facts.length > 0) parts.push({ kind: 'facts', facts });
  if (values?.length) parts.push(valuesOf(values, links));
  if (sameAs) {
    const html = `${say('Same as')} ${anchorLink(sameAs.anchor, sameAs.label)}`;
    parts.push({ kind: 'note', role: 'fact', html });
  }
  const docs = shapes.map((inner) => keyword(inner.parts, 'externalDocs')).find(Boolean);
  const silent = shapes.flatMap(({ fields }) => fields.filter(saysNothing));
  parts.push(...silent.map(({ anchor }): Part => ({ kind: 'anchor', anchor })));
  return [...parts, ...moreToRead(docs, links)];
}

function valuesOf(allowed: AllowedValue[], links: LinkResolver): Values {
  const isDescribed = allowed.length > 1 && allowed.some(({ description }) => description);
  return {
    kind: 'values',
    label: say(allowed.length === 1 ? 'Always' : 'Allowed values'),
    form: isDescribed ? 'described' : allowed.length > mostInlineValues ? 'folded' : 'inline',
    values: allowed.map(({ value, description }) => ({
      value: showValue(value),
      description: descriptionHtml(description, links),
    })),
  };
}
