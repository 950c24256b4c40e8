import * as z from 'zod';
import { defineBlock } from '../block';
import { rowAnchors } from '../remarkTables';
import { Flow } from '../diagrams/Flow';
import { InputError } from '../../../core/problems/InputError';
import { kebab } from '../../../core/openapi/contract/anchors';
import { findSchema, pick } from '../../../core/openapi/contract/findEntry';
import { Prose } from '../reference/Prose';
import { describeSchema } from '../../../core/openapi/reference/describeReference';
import { descriptionHtml } from '../../../core/openapi/reference/prose';
import { renderReference } from '../reference/renderReference';
import type { Html } from '../../../core/openapi/reference/model';
import { keyword } from '../../../core/openapi/schema/collectParts';
import { showValue } from '../../../core/openapi/schema/describeLimits';
import { ShapeReader } from '../../../core/openapi/schema/ShapeReader';
import { contractOfPage, contractProps, type PageContract } from './contractOfPage';

const schemaProps = { ...contractProps, schema: z.string() };

export const SchemaReference = defineBlock(
  { ...schemaProps, id: z.string().optional() },
  async (props, page) => {
    const { contract, linksFor } = await contractOfPage(props, page);
    const anchor = `${props.id ?? kebab(props.schema)}--fields`;
    const model = describeSchema(contract, findSchema(contract, props.schema), anchor, linksFor());
    const { element } = renderReference(model);
    return {
      model,
      element: (
        <div id={anchor} className="schema-fields">
          {element}
        </div>
      ),
    };
  },
);

export const EnumTable = defineBlock(
  {
    ...schemaProps,
    /** What the anchors of its rows begin with. By default, the heading above it. */
    id: z.string().optional(),
    only: z.array(z.union([z.string(), z.number()])).optional(),
    /** A third heading adds a column with each value's `x-enumAdvice`. */
    headings: z.array(z.string()).min(2).max(3).default(['Value', 'Meaning']),
  },
  async (props, page) => {
    const { values } = readEnum(await contractOfPage(props, page), props.schema);
    const rows = props.only?.map((value) => pick(values, String(value), 'value', props.schema)) ?? [
      ...values.values(),
    ];
    const anchorOf = rowAnchors(props.id ?? kebab(props.schema));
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
              {rows.map(({ value, description, advice }) => (
                <tr key={showValue(value)} id={anchorOf(showValue(value))}>
                  <td>
                    <code>{showValue(value)}</code>
                  </td>
                  <td>
                    <Prose html={description} />
                  </td>
                  {props.headings[2] && (
                    <td>
                      <Prose html={advice} />
                    </td>
                  )}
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
        note: <Prose html={pick(values, state, 'value', props.schema).description} />,
      })),
    );
    return { element: <Flow title={props.title} stages={boxes} /> };
  },
);

function readEnum(
  { contract, linksFor }: PageContract,
  name: string,
): { values: Map<string, { value: unknown; description: Html; advice: Html }>; stages: unknown } {
  const { values, parts } = new ShapeReader(contract).read(
    findSchema(contract, name),
    name,
    'both',
  );
  if (!values) throw new InputError(`${name} is not a list of values.`);
  return {
    values: new Map(
      values.map(({ value, description, advice }) => [
        showValue(value),
        {
          value,
          description: descriptionHtml(description, linksFor()),
          advice: descriptionHtml(advice, linksFor()),
        },
      ]),
    ),
    stages: keyword(parts, 'x-stages'),
  };
}
