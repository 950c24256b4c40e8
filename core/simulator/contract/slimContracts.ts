import { stringifyJson } from '../../openapi/contract/json';
import { listEntries, type Entry } from '../../openapi/contract/listEntries';
import { resolve } from '../../openapi/contract/resolve';
import type { Body, Contract, Header, MediaType, Server } from '../../openapi/contract/types';
import { encodeBody } from '../../openapi/requests/bodies/encodeBody';
import { credentialsOf, type Credential } from '../../openapi/requests/credentials';
import { listExamples, preferredMedia, schemaHolder } from '../../openapi/requests/listExamples';
import { concreteType } from '../../openapi/requests/mediaTypes';
import { inferResources } from '../../resources/infer/inferResources';
import { usableControls } from '../controls/controlsContract';
import { ErrorForms } from '../errors/ErrorForms';
import { slimRequest } from '../requests/slimRequest';
import type { Simulation } from '../simulation';
import { SchemaSlimmer } from './SchemaSlimmer';
import {
  controlsProduct,
  type SlimContract,
  type SlimCredential,
  type SlimExample,
  type SlimOperation,
  type SlimResponse,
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
export function slimContracts(
  contracts: ContractToSimulate[],
  simulation?: Simulation,
): SlimContract[] {
  const contract = controlsFor(contracts, simulation);
  const controls = { product: controlsProduct, version: 'current', contract };
  const roundLargeIntegers = (_key: string, value: unknown): unknown =>
    typeof value === 'bigint' ? Number(value) : value;
  return JSON.parse(JSON.stringify([...contracts, controls].map(slimContract), roundLargeIntegers));
}

export function controlsFor(contracts: ContractToSimulate[], simulation?: Simulation): Contract {
  const [event] = contracts.flatMap(({ contract }) => listEntries(contract, 'event'));
  return usableControls(simulation, event?.name);
}

function slimContract({ product, version, contract }: ContractToSimulate): SlimContract {
  const { components = {}, servers = [] } = contract.document;
  const slimmer = new SchemaSlimmer(contract);
  for (const name of Object.keys(components.schemas ?? {})) {
    slimmer.add(`#/components/schemas/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`);
  }
  const errors = new ErrorForms(contract);
  const operations = listEntries(contract, 'operation').map((entry) =>
    slimOperation(contract, entry, slimmer, errors),
  );
  return {
    product,
    version,
    servers: servers.map(addressOf),
    operations,
    events: listEntries(contract, 'event').map(({ name, body }) => ({
      name,
      examples: slimExamples(contract, ...(preferredMedia(body) ?? ['', {}])),
    })),
    schemas: slimmer.schemas,
    credentials: slimCredentials(contract),
    inferred: inferResources(product === controlsProduct ? withoutPaths(contract) : contract),
    errorForms: errors.forms,
    usualErrors: errors.usual(),
  };
}

function withoutPaths(contract: Contract): Contract {
  return { ...contract, document: { ...contract.document, paths: {} } };
}

function slimOperation(
  contract: Contract,
  entry: Entry,
  slimmer: SchemaSlimmer,
  errors: ErrorForms,
): SlimOperation {
  const pathOf = (server: Server): string =>
    addressOf(server).replace(/^([^/]*\/\/[^/]*|\.)|\/$/g, '');
  const hasSuccess = entry.responses.some(([status]) => /^[23]/.test(status));
  const isError = (status: string): boolean =>
    /^[45]/.test(status) || (hasSuccess && /default/i.test(status));
  return {
    id: entry.operationId ?? entry.anchor,
    method: entry.httpMethod,
    path: entry.name.replace(/[?#](?![^{]*\}).*/, ''),
    basePaths: [...new Set(entry.servers.map(pathOf))].filter(Boolean),
    security: entry.security.map((requirement) => Object.keys(requirement)),
    ...slimRequest(contract, entry, slimmer),
    responses: entry.responses.map(([status, body]) => ({
      ...slimResponse(contract, status, body),
      errorForm: isError(status) ? errors.add(status, body) : undefined,
    })),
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
