import { listEntries, type Entry } from '../../openapi/contract/listEntries';
import { resolve } from '../../openapi/contract/resolve';
import type { Body, Contract, Header, Server, WithExamples } from '../../openapi/contract/types';
import { credentialsOf } from '../../openapi/requests/credentials';
import { listExamples, preferredMedia, schemaHolder } from '../../openapi/requests/listExamples';
import { controlsProduct } from '../controls/builtInControls';
import { controlsContract } from '../controls/controlsContract';
import { isJsonType } from './json';
import { SchemaSlimmer } from './SchemaSlimmer';
import type {
  SlimContract,
  SlimCredential,
  SlimExample,
  SlimOperation,
  SlimResponse,
} from './types';

export interface ContractToSimulate {
  product: string;
  version: string;
  contract: Contract;
}

/**
 * Runs at build time, and adds the simulator's own controls. List current versions first: where
 * nothing in a request tells two operations apart, the earlier one answers.
 */
export function slimContracts(contracts: ContractToSimulate[]): SlimContract[] {
  const controls = { product: controlsProduct, version: 'current', contract: controlsContract };
  const roundLargeIntegers = (_key: string, value: unknown): unknown =>
    typeof value === 'bigint' ? Number(value) : value;
  return JSON.parse(JSON.stringify([...contracts, controls].map(slimContract), roundLargeIntegers));
}

function slimContract({ product, version, contract }: ContractToSimulate): SlimContract {
  const { components = {}, servers = [] } = contract.document;
  const slimmer = new SchemaSlimmer(contract);
  for (const name of Object.keys(components.schemas ?? {})) {
    slimmer.add(`#/components/schemas/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`);
  }
  return {
    product,
    version,
    servers: servers.map(addressOf),
    operations: listEntries(contract, 'operation').map((entry) =>
      slimOperation(contract, entry, slimmer),
    ),
    events: listEntries(contract, 'event').map(({ name, body }) => ({
      name,
      examples: slimExamples(contract, ...(preferredMedia(body) ?? ['', {}])),
    })),
    schemas: slimmer.schemas,
    credentials: slimCredentials(contract),
  };
}

function slimOperation(contract: Contract, entry: Entry, slimmer: SchemaSlimmer): SlimOperation {
  const pathOf = (server: Server): string =>
    addressOf(server).replace(/^([^/]*\/\/[^/]*|\.)|\/$/g, '');
  return {
    id: entry.operationId ?? entry.anchor,
    method: entry.method.toUpperCase(),
    path: entry.name,
    basePaths: [...new Set(entry.servers.map(pathOf))].filter(Boolean),
    security: entry.security.map((requirement) => Object.keys(requirement)),
    parameters: entry.parameters.map((parameter) => ({
      name: parameter.name,
      in: parameter.in,
      style: parameter.style,
      explode: parameter.explode,
      required: parameter.required,
      isJson: Object.keys(parameter.content ?? {}).some(isJsonType) || undefined,
      schema: slimmer.slim(schemaHolder(parameter).schema),
      example: parameter.example,
    })),
    body: entry.body && {
      required: entry.body.required ?? false,
      content: Object.fromEntries(
        Object.entries(entry.body.content ?? {}).map(([type, media]) => [
          type,
          slimmer.slim(media.schema),
        ]),
      ),
    },
    responses: entry.responses.map(([status, body]) => slimResponse(contract, status, body)),
  };
}

function slimResponse(contract: Contract, status: string, body: Body): SlimResponse {
  const headers = Object.entries(body.headers ?? {}).flatMap(([name, header]) => {
    const holder = schemaHolder(resolve<Header>(contract, header));
    const value = listExamples(contract, holder, 'response')[0]?.value;
    return value == null ? [] : [[name, String(value)]];
  });
  return {
    status,
    headers: headers.length > 0 ? Object.fromEntries(headers) : undefined,
    content: Object.entries(body.content ?? {}).map(([range, media]) => {
      const type = range === '*/*' ? 'application/json' : range;
      return { type, examples: slimExamples(contract, type, media) };
    }),
  };
}

function slimExamples(contract: Contract, type: string, media: WithExamples): SlimExample[] {
  return listExamples(contract, media, 'response').map(({ name, value }) => ({
    name,
    text: typeof value === 'string' && !isJsonType(type) ? value : JSON.stringify(value),
  }));
}

function slimCredentials(contract: Contract): Record<string, SlimCredential> {
  const schemes = Object.entries(contract.document.components?.securitySchemes ?? {});
  return Object.fromEntries(
    schemes.flatMap(([key, scheme]) =>
      credentialsOf(contract, { [key]: [] }).map(({ place, name, value }) => [
        key,
        {
          in: place,
          name,
          prefix: value.filter((part) => typeof part === 'string').join(''),
          placeholder: value.find((part) => typeof part !== 'string')?.fallback ?? '',
          extensions: Object.fromEntries(
            Object.entries(resolve(contract, scheme)).filter(([word]) => word.startsWith('x-')),
          ),
        },
      ]),
    ),
  );
}

function addressOf({ url, variables = {} }: Server): string {
  return url.replace(/\{([^}]*)\}/g, (_match, name: string) => variables[name]?.default ?? name);
}
