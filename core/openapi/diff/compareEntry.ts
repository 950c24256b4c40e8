import type { Entry } from '../contract/listEntries';
import type { Body } from '../contract/types';
import { compareContent, compareParameters, headersOf } from './compareMessages';
import { compareSecurity, waysOf } from './compareSecurity';
import {
  breaksBoth,
  code,
  comparePresence,
  harmless,
  judge,
  pairBy,
  type Difference,
  type Finding,
} from './difference';
import type { Message, SchemaComparer } from './schema/SchemaComparer';
import type { PlacedParameter } from './wireParameters';

/** Compares an operation, or an event, with its successor. */
export function compareEntry(before: Entry, after: Entry, schemas: SchemaComparer): Finding[] {
  const isEvent = after.kind === 'event';
  // The API sends an event's request, so that is judged like an operation's response.
  const outbound: Message = { schemas, flow: 'sent', hidden: 'readOnly' };
  const inbound: Message = { schemas, flow: 'received', hidden: 'writeOnly' };
  const [request, response] = isEvent ? [inbound, outbound] : [outbound, inbound];
  const body = isEvent ? 'payload' : 'request body';

  const own = [
    ...comparePresence(after.kind, before, after),
    ...compareIds(before, after),
    ...(isEvent ? [] : compareServers(before, after)),
    ...compareSecurity(waysOf(schemas.before, before), waysOf(schemas.after, after)),
    ...comparePresence(body, before.body, after.body),
  ];
  return [
    ...own.map((difference) => judge(difference, request.flow)),
    ...compareParameters(parametersOf(before), parametersOf(after), request),
    ...(before.body && after.body
      ? compareContent(before.body.content, after.body.content, { ...request, part: body })
      : []),
    ...compareResponses(before, after, response),
  ];
}

function compareIds({ operationId: old }: Entry, { operationId: now }: Entry): Difference[] {
  if (!old || !now || old === now) return [];
  return [
    harmless(
      `The operationId went from ${code(old)} to ${code(now)}, which renames it in generated clients.`,
    ),
  ];
}

/** The addresses of an entry's servers, with each variable at its default. */
export function serversOf({ servers }: Entry): string[] {
  return servers.map(({ url, variables }) =>
    url
      .replace(/\{(.*?)\}/g, (whole, name: string) => variables?.[name]?.default ?? whole)
      .replace(/(.)\/$/, '$1'),
  );
}

/** A path without the names of its parameters, which are not sent. */
export const pathSent = (path: string): string => path.replace(/\{.*?\}/g, '{}');

function compareServers(before: Entry, after: Entry): Difference[] {
  // A piece of the address may have moved between the server and the path.
  const hasMoved = pathSent(before.name) !== pathSent(after.name);
  const urlsOf = (entry: Entry): string[] =>
    serversOf(entry).map((url) => (hasMoved ? url.replace(/\/$/, '') + pathSent(entry.name) : url));
  const { removed, added } = pairBy(urlsOf(before), urlsOf(after), String);
  return [
    ...removed.map((url) => breaksBoth(`The server ${code(url)} was removed.`)),
    ...added.map((url) => harmless(`The server ${code(url)} was added.`)),
  ];
}

function parametersOf({ name: path, parameters }: Entry): PlacedParameter[] {
  const inPath: string[] = path.match(/\{.*?\}/g) ?? [];
  return parameters.map((parameter) =>
    parameter.in === 'path'
      ? { ...parameter, position: inPath.indexOf(`{${parameter.name}}`) }
      : parameter,
  );
}

function compareResponses(before: Entry, after: Entry, message: Message): Finding[] {
  const { schemas, flow } = message;
  const { kept, removed, added } = pairBy(before.responses, after.responses, ([status]) =>
    status.toUpperCase(),
  );
  const compare = (status: string, old: Body, now: Body): Finding[] => {
    const answer = { ...message, part: `${status} response` };
    return [
      ...compareParameters(headersOf(schemas.before, old), headersOf(schemas.after, now), answer),
      ...compareContent(old.content, now.content, answer),
    ];
  };
  return [
    ...removed.map(([status]) => {
      // A client counts on a success, but loses nothing when an error can no longer happen.
      const verdict = /^[123]/.test(status) ? breaksBoth : harmless;
      return judge(verdict(`The ${status} response was removed.`), flow);
    }),
    ...added.map(([status]) => judge(harmless(`A ${status} response was added.`), flow)),
    ...kept.flatMap(([[, old], [status, now]]) => compare(status, old, now)),
  ];
}
