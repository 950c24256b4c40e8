import * as z from 'zod';
import { site } from '../../../site.config';
import { defineBlock } from '../block';
import { InputError } from '../../../core/problems/InputError';
import {
  findEvent,
  findOperation,
  findSchema,
  pick,
} from '../../../core/openapi/contract/findEntry';
import { Examples, examplesOf, type LabelledExample } from '../reference/Examples';
import { RequestSample } from '../reference/RequestSample';
import { buildRequest } from '../../../core/openapi/requests/buildRequest';
import { checkValue } from '../../../core/openapi/schema/checkValue';
import { checkRequest, pickResponse } from '../../../core/openapi/requests/checkRequest';
import { contractOfPage, contractProps, referencePath } from './contractOfPage';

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
    host: z.literal('cardData').optional(),
    example,
    status,
  },
  async (props, page) => {
    const contract = await contractOfPage(props, page);
    const entry = findOperation(contract, props.operation);
    const request = buildRequest(contract, entry, checkRequest(contract, entry, props));
    if (props.host)
      request.hosts = {
        sandbox: site.hosts.sandbox[props.host],
        production: site.hosts.production[props.host],
      };
    const reference = referencePath(props, page, entry);
    return {
      element: (
        <RequestSample
          entry={entry}
          request={request}
          href={reference && `${reference}#${entry.anchor}`}
        />
      ),
    };
  },
);

export const ApiResponse = defineBlock(
  { ...contractProps, operation: z.string(), example, status },
  async (props, page) => {
    const contract = await contractOfPage(props, page);
    const [code, response] = pickResponse(findOperation(contract, props.operation), props.status);
    const chosen = pickExample(
      examplesOf(contract, response, code),
      props.example,
      props.operation,
    );
    return { element: <Examples name={props.operation} title="Response" examples={[chosen]} /> };
  },
);

export const EventExample = defineBlock(
  { ...contractProps, event: z.string(), example },
  async (props, page) => {
    const contract = await contractOfPage(props, page);
    const examples = examplesOf(contract, findEvent(contract, props.event).body);
    const chosen = pickExample(examples, props.example, props.event);
    return {
      element: (
        <Examples
          name={props.event}
          title={props.event}
          examples={[{ ...chosen, label: chosen.name ? `(${chosen.name})` : '' }]}
        />
      ),
    };
  },
);

export const SchemaExample = defineBlock(
  { ...contractProps, schema: z.string(), value: z.json(), title: z.string().optional() },
  async (props, page) => {
    const contract = await contractOfPage(props, page);
    const { value, title = props.schema } = props;
    checkValue(value, {
      contract,
      schema: findSchema(contract, props.schema),
      direction: 'both',
      name: props.schema,
    });
    return {
      element: (
        <Examples
          name={props.schema}
          title={title}
          examples={[{ label: '', value, isJson: true }]}
        />
      ),
    };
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
