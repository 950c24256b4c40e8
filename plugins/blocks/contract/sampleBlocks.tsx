import * as z from 'zod';
import { defineBlock } from '../block';
import { InputError } from '../../../core/problems/InputError';
import {
  findEvent,
  findOperation,
  findSchema,
  pick,
} from '../../../core/openapi/contract/findEntry';
import { stringifyJson } from '../../../core/openapi/contract/json';
import {
  exampleFrame,
  examplesOf,
  type ExamplePanel,
} from '../../../core/openapi/reference/describeExamples';
import { requestFrame, requestPanel } from '../../../core/openapi/reference/describeSamples';
import { Samples } from '../reference/Samples';
import { checkValue } from '../../../core/openapi/schema/checkValue';
import { checkRequest, pickResponse } from '../../../core/openapi/requests/checkRequest';
import { contractOfPage, contractProps } from './contractOfPage';
import { serversNamed } from './serversNamed';

const values = z.record(z.string(), z.unknown()).optional();
const example = z.string().optional();
const status = z.coerce.number().optional();

export const ApiRequest = defineBlock(
  {
    ...contractProps,
    operation: z.string(),
    path: values,
    query: values,
    headers: values,
    body: z.unknown().optional(),
    auth: z.string().optional(),
    host: z.string().optional(),
    example,
    status,
  },
  async (props, page) => {
    const { contract, hrefOf, simulated } = await contractOfPage(props, page);
    const entry = findOperation(contract, props.operation);
    const [language] = page.portal.sampleLanguages;
    const panel = requestPanel(contract, entry, checkRequest(contract, entry, props), language);
    if (props.host && panel.request) panel.request.servers = serversNamed(props.host, page.portal);
    const frame = requestFrame(contract, entry, [panel]);
    return { element: <Samples frame={frame} href={hrefOf(entry)} />, simulated: simulated() };
  },
);

export const ApiResponse = defineBlock(
  { ...contractProps, operation: z.string(), example, status },
  async (props, page) => {
    const { contract, linksFor } = await contractOfPage(props, page);
    const [code, response] = pickResponse(findOperation(contract, props.operation), props.status);
    const chosen = pickExample(
      examplesOf(contract, response, linksFor(), code),
      props.example,
      props.operation,
    );
    return { element: <Samples frame={exampleFrame(props.operation, 'Response', [chosen])} /> };
  },
);

export const EventExample = defineBlock(
  { ...contractProps, event: z.string(), example },
  async (props, page) => {
    const { contract, linksFor } = await contractOfPage(props, page);
    const examples = examplesOf(contract, findEvent(contract, props.event).body, linksFor());
    const chosen = pickExample(examples, props.example, props.event);
    const labelled = { ...chosen, label: chosen.name ? `(${chosen.name})` : '' };
    return { element: <Samples frame={exampleFrame(props.event, props.event, [labelled])} /> };
  },
);

export const SchemaExample = defineBlock(
  { ...contractProps, schema: z.string(), value: z.json(), title: z.string().optional() },
  async (props, page) => {
    const { contract } = await contractOfPage(props, page);
    const { value, title = props.schema } = props;
    checkValue(value, {
      contract,
      schema: findSchema(contract, props.schema),
      direction: 'both',
      name: props.schema,
    });
    const code = stringifyJson(value, 2);
    const frame = exampleFrame(props.schema, title, [{ label: '', grammar: 'json', code }]);
    return { element: <Samples frame={frame} /> };
  },
);

function pickExample(
  examples: ExamplePanel[],
  name: string | undefined,
  owner: string,
): ExamplePanel {
  if (name !== undefined) {
    // The preferred media type comes first, and must win where two have an example of one name.
    const byName = new Map(examples.toReversed().map((one) => [one.name ?? '', one]));
    return pick(byName, name, 'example', owner);
  }
  if (!examples[0]) throw new InputError(`${owner} has no body to show.`);
  return examples[0];
}
