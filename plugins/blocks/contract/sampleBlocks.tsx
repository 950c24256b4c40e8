import * as z from 'zod';
import { defineBlock } from '../block';
import { InputError } from '../../../core/problems/InputError';
import {
  findEvent,
  findOperation,
  findSchema,
  pick,
} from '../../../core/openapi/contract/findEntry';
import {
  exampleFrame,
  examplesOf,
  requestFrame,
  type LabelledExample,
} from '../../../core/openapi/reference/describeSamples';
import { Samples } from '../reference/Samples';
import { buildRequest } from '../../../core/openapi/requests/buildRequest';
import { checkValue } from '../../../core/openapi/schema/checkValue';
import { checkRequest, pickResponse } from '../../../core/openapi/requests/checkRequest';
import { contractOfPage, contractProps } from './contractOfPage';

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
    const { contract, hrefOf } = await contractOfPage(props, page);
    const entry = findOperation(contract, props.operation);
    const request = buildRequest(contract, entry, checkRequest(contract, entry, props));
    const { host } = props;
    if (host) {
      const { sandbox, production } = page.portal.hosts;
      const find = (hosts: Record<string, string>): string =>
        pick(new Map(Object.entries(hosts)), host, 'host', 'site.config.ts');
      request.hosts = { sandbox: find(sandbox), production: find(production) };
    }
    return { element: <Samples frame={requestFrame(entry, request)} href={hrefOf(entry)} /> };
  },
);

export const ApiResponse = defineBlock(
  { ...contractProps, operation: z.string(), example, status },
  async (props, page) => {
    const { contract } = await contractOfPage(props, page);
    const [code, response] = pickResponse(findOperation(contract, props.operation), props.status);
    const chosen = pickExample(
      examplesOf(contract, response, code),
      props.example,
      props.operation,
    );
    return { element: <Samples frame={exampleFrame(props.operation, 'Response', [chosen])} /> };
  },
);

export const EventExample = defineBlock(
  { ...contractProps, event: z.string(), example },
  async (props, page) => {
    const { contract } = await contractOfPage(props, page);
    const examples = examplesOf(contract, findEvent(contract, props.event).body);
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
    const frame = exampleFrame(props.schema, title, [{ label: '', value, isJson: true }]);
    return { element: <Samples frame={frame} /> };
  },
);

function pickExample(
  examples: LabelledExample[],
  name: string | undefined,
  owner: string,
): LabelledExample {
  if (name !== undefined) {
    return pick(new Map(examples.map((one) => [one.name ?? '', one])), name, 'example', owner);
  }
  if (!examples[0]) throw new InputError(`${owner} has no body to show.`);
  return examples[0];
}
