import { stringifyJson } from '../../openapi/contract/json';
import { listEntries, type Entry } from '../../openapi/contract/listEntries';
import { resolve } from '../../openapi/contract/resolve';
import type { Body, Contract, Header, MediaType, Server } from '../../openapi/contract/types';
import { encodeBody } from '../../openapi/requests/bodies/encodeBody';
import { credentialsOf, type Credential } from '../../openapi/requests/credentials';
import { listExamples, preferredMedia, schemaHolder } from '../../openapi/requests/listExamples';
import { concreteType } from '../../openapi/requests/mediaTypes';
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
    method: entry.httpMethod,
    path: entry.name.replace(/[?#][^}]*$/, ''),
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
      const type = concreteType(range);
      return { type, examples: slimExamples(contract, type, media) };
    }),
  };
}

/** An example of raw bytes has no text, and so is left out. */
function slimExamples(contract: Contract, type: string, media: MediaType): SlimExample[] {
  return listExamples(contract, media, 'response').flatMap((example) => {
    const { body } = encodeBody({ contract, type, media }, example);
    const chunks = 'json' in body ? [stringifyJson(body.json)] : body.chunks;
    const isText = chunks.every((chunk) => typeof chunk === 'string');
    return isText ? [{ name: example.name, text: chunks.join('') }] : [];
  });
}

function slimCredentials(contract: Contract): Record<string, SlimCredential> {
  const schemes = Object.entries(contract.document.components?.securitySchemes ?? {});
  return Object.fromEntries(
    schemes.flatMap(([key, scheme]) => {
      const all = Object.entries(resolve(contract, scheme));
      const extensions = Object.fromEntries(all.filter(([word]) => word.startsWith('x-')));
      return credentialsOf(contract, { [key]: [] }).map((credential) => [
        key,
        { ...placeOf(credential), extensions },
      ]);
    }),
  );
}

function placeOf(credential: Credential): Omit<SlimCredential, 'extensions'> {
  if ('secret' in credential) {
    const { place, name, prefix, secret } = credential;
    return { in: place, name, prefix, placeholder: secret.fallback };
  }
  // A certificate never reaches a Request, and a digest needs a challenge, so both go unchecked.
  return credential.place === 'basic'
    ? { in: 'header', name: 'Authorization', prefix: 'Basic ', placeholder: '' }
    : { in: 'connection', name: credential.label, prefix: '', placeholder: '' };
}

function addressOf({ url, variables = {} }: Server): string {
  return url.replace(/\{([^}]*)\}/g, (_match, name: string) => variables[name]?.default ?? name);
}
