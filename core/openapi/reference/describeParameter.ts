import { anchorPart } from '../contract/anchors';
import type { Contract, Header, Parameter } from '../contract/types';
import { encodeParameter, exampleOf } from '../requests/encodeParameter';
import { listExamples, preferredMedia, schemaHolder } from '../requests/listExamples';
import { keyword } from '../schema/collectParts';
import { showValue, type Fact } from '../schema/describeLimits';
import type { Field, Shape } from '../schema/shape';
import type { ShapeReader } from '../schema/ShapeReader';

/** A parameter, or a header of a response or a part, as a row of fields. */
export function parameterField(
  name: string,
  parameter: Header | Parameter,
  under: string,
  reader: ShapeReader,
): Field {
  const anchor = reader.anchors.claim(`${under}-${anchorPart(name)}`);
  const shape = reader.read(schemaHolder(parameter).schema, anchor, 'both');
  const {
    description = shape.description,
    deprecated = shape.deprecated,
    required = false,
  } = parameter;
  const facts = [
    ...shape.facts,
    ...writingOf(reader.contract, { in: 'header', ...parameter, name }, shape),
  ];
  return {
    name,
    anchor,
    kind: 'property',
    required,
    shape: { ...shape, description, deprecated, facts },
  };
}

/** How to write a value whose text is not simply the value, and the contract's examples of it. */
function writingOf(contract: Contract, parameter: Parameter, shape: Shape): Fact[] {
  const [type] = preferredMedia(parameter) ?? [];
  const isStyled =
    type !== undefined ||
    shape.types.some((one) => one === 'array' || one === 'object') ||
    ['matrix', 'label'].includes(parameter.style ?? '');
  const facts: Fact[] = type ? [['Media type', type]] : [];
  const example = isStyled ? exampleOf(contract, parameter) : undefined;
  if (example) {
    const { value } = example;
    // One item would look the same in every style.
    const shown = Array.isArray(value) && value.length === 1 ? twoOf(value[0], shape) : value;
    const text = encodeParameter(contract, parameter, { ...example, value: shown });
    if (text) facts.push(['Written as', text]);
  }
  if (parameter.allowReserved) facts.push(['Reserved characters', 'sent unencoded']);
  if (parameter.allowEmptyValue) facts.push(['Empty value', 'allowed']);
  const holder = schemaHolder(parameter);
  const ofSchema = keyword(shape.parts, 'example') ?? keyword(shape.parts, 'examples')?.[0];
  const given = {
    examples: parameter.examples ?? holder.examples,
    example: parameter.example ?? holder.example ?? ofSchema,
  };
  const examples = listExamples(contract, given, 'request');
  if (examples.length === 1 && facts.some(([label]) => label === 'Written as')) return facts;
  for (const { name, summary = name, value, serialized } of examples) {
    const label = examples.length > 1 ? `Example (${summary})` : 'Example';
    facts.push([label, showValue(value ?? serialized ?? '')]);
  }
  return facts;
}

function twoOf(item: unknown, { items }: Shape): unknown[] {
  return [item, items?.values?.find(({ value }) => value !== item)?.value ?? item];
}
