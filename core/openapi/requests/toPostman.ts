import { stringifyJson } from '../contract/json';
import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';
import { listTags } from '../reference/listTags';
import { titleOf } from '../reference/titleOf';
import { buildRequest } from './buildRequest';
import { optionalHeaders, postmanUrl, withVariables } from './postmanParameters';
import {
  filesOf,
  passwordVariable,
  usernameVariable,
  variablesOf,
  withKeys,
  type Chunk,
  type SampleRequest,
} from './request';
import { defaultServer, listServers } from './servers';
import { withCredentialsOnce } from './withCredentialsOnce';

const hostVariable = 'API_BASE_URL';

/** A Postman collection, format 2.1, of the requests that the reference shows. */
export function toPostman(contract: Contract, name: string): object {
  const entries = listEntries(contract, 'operation');
  const requests = new Map(
    entries.map((entry) => [
      entry,
      buildRequest(contract, entry, withCredentialsOnce(contract, entry)),
    ]),
  );
  const usualHost = defaultServer(
    listServers({ servers: contract.document.servers ?? [] }),
  ).address;
  const secrets = [...requests.values()]
    .flatMap(variablesOf)
    .map(({ variable, fallback }) => [variable, fallback] as const);
  return {
    info: {
      name,
      description: `Set the collection's variables to your credentials. To use the simulator, set ${hostVariable} to http://127.0.0.1:4010.`,
      schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json',
    },
    variable: [...new Map([[hostVariable, usualHost], ...secrets])].map(([key, value]) => ({
      key,
      value,
    })),
    item: listTags(contract, entries)
      .filter(({ own }) => own.length > 0)
      .map(({ title, own }) => ({
        name: title,
        item: own.map((entry) =>
          toItem(contract, entry, requests.get(entry) as SampleRequest, usualHost),
        ),
      })),
  };
}

function toItem(
  contract: Contract,
  entry: Entry,
  request: SampleRequest,
  usualHost: string,
): object {
  const { method, headers, login, body, servers } = request;
  const { address } = defaultServer(servers);
  const isForm = body && 'form' in body && body.form;
  const logins = Object.entries({ username: usernameVariable, password: passwordVariable });
  return {
    name: titleOf(contract, entry),
    // Without this, Postman sends no body with a GET.
    protocolProfileBehavior: body && { disableBodyPruning: true },
    request: {
      method,
      description: entry.description,
      url: postmanUrl(
        contract,
        entry,
        request,
        address === usualHost ? `{{${hostVariable}}}` : address,
      ),
      header: [
        ...headers
          // Postman writes a form's boundary itself.
          .filter(([key]) => !(isForm && key.toLowerCase() === 'content-type'))
          .map(([key, value]) => ({ key, value: withVariables(value) })),
        ...optionalHeaders(contract, entry),
      ],
      auth: login && {
        type: login,
        [login]: logins.map(([key, value]) => ({ key, value: withVariables([value]) })),
      },
      body: bodyOf(request),
    },
  };
}

function bodyOf(request: SampleRequest): object | undefined {
  const { body } = request;
  if (!body) return undefined;
  const textOf = (chunks: Chunk[]): string =>
    withVariables(withKeys(chunks.filter((one) => typeof one === 'string').join(''), body));
  if ('json' in body)
    return {
      mode: 'raw',
      raw: textOf([stringifyJson(body.json, 2)]),
      options: { raw: { language: 'json' } },
    };
  const formdata = body.form?.map(({ name: key, contentType, content }) => {
    const upload = content.find((chunk) => typeof chunk !== 'string');
    return upload
      ? { key, contentType, type: 'file', src: upload.file }
      : { key, contentType, type: 'text', value: textOf(content) };
  });
  if (formdata) return { mode: 'formdata', formdata };
  const [src] = filesOf(request);
  return src ? { mode: 'file', file: { src } } : { mode: 'raw', raw: textOf(body.chunks) };
}
