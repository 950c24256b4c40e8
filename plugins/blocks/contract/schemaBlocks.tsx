import * as z from 'zod';
import { defineBlock } from '../block';
import { Flow } from '../diagrams/Flow';
import { InputError } from '../../../core/problems/InputError';
import { kebab } from '../../../core/openapi/contract/anchors';
import { findSchema, pick } from '../../../core/openapi/contract/findEntry';
import type { Contract } from '../../../core/openapi/contract/types';
import { Description } from '../reference/Description';
import { Root } from '../reference/Fields';
import { renderAppendix } from '../reference/renderReference';
import type { AllowedValue } from '../../../core/openapi/schema/allowedValues';
import { keyword } from '../../../core/openapi/schema/collectParts';
import { showValue } from '../../../core/openapi/schema/describeLimits';
import { ShapeReader } from '../../../core/openapi/schema/ShapeReader';
import { contractOfPage, contractProps } from './contractOfPage';

const schemaProps = { ...contractProps, schema: z.string() };

export const SchemaReference = defineBlock(
  { ...schemaProps, id: z.string().optional() },
  async (props, page) => {
    const contract = await contractOfPage(props, page);
    const reader = new ShapeReader(contract);
    const anchor = `${props.id ?? kebab(props.schema)}--fields`;
    const shape = reader.read(findSchema(contract, props.schema), anchor, 'both');
    return {
      element: (
        <div id={anchor} className="schema-fields">
          <Root shape={shape} />
          {renderAppendix(reader)}
        </div>
      ),
    };
  },
);

export const EnumTable = defineBlock(
  {
    ...schemaProps,
    only: z.array(z.union([z.string(), z.number()])).optional(),
    headings: z.tuple([z.string(), z.string()]).default(['Value', 'Meaning']),
  },
  async (props, page) => {
    const { values } = readEnum(await contractOfPage(props, page), props.schema);
    const rows = props.only?.map((value) => pick(values, String(value), 'value', props.schema)) ?? [
      ...values.values(),
    ];
    return {
      element: (
        <div className="table-scroll" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {props.headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ value, description }) => (
                <tr key={showValue(value)}>
                  <td>
                    <code>{showValue(value)}</code>
                  </td>
                  <td>
                    <Description text={description} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ),
    };
  },
);

/** Draws an enum of states in the order of its `x-stages`. */
export const StateDiagram = defineBlock(
  { ...schemaProps, title: z.string() },
  async (props, page) => {
    const { values, stages } = readEnum(await contractOfPage(props, page), props.schema);
    const order = z.array(z.array(z.string())).safeParse(stages).data ?? [];
    const missing = [...values.keys()].filter((value) => !order.flat().includes(value));
    if (missing.length > 0)
      throw new InputError(`x-stages of ${props.schema} must place ${missing.join(', ')}.`);
    const boxes = order.map((stage) =>
      stage.map((state) => ({
        label: <code>{state}</code>,
        note: <Description text={pick(values, state, 'value', props.schema).description} />,
      })),
    );
    return { element: <Flow title={props.title} stages={boxes} /> };
  },
);

function readEnum(
  contract: Contract,
  name: string,
): { values: Map<string, AllowedValue>; stages: unknown } {
  const { values, parts } = new ShapeReader(contract).read(
    findSchema(contract, name),
    name,
    'both',
  );
  if (!values) throw new InputError(`${name} is not a list of values.`);
  return {
    values: new Map(values.map((one) => [showValue(one.value), one])),
    stages: keyword(parts, 'x-stages'),
  };
}
