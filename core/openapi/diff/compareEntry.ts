import type { Entry } from '../contract/listEntries';
import { compareContent, compareParameters } from './compareMessages';
import { compareResponses } from './compareResponses';
import { compareSecurity } from './compareSecurity';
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
    ...(isEvent
      ? compareCallback(before, after)
      : [...compareServers(before, after), ...comparePathNames(before, after)]),
    ...compareSecurity([schemas.before, before], [schemas.after, after]),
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
  const values = pairBy(variableValuesOf(before), variableValuesOf(after), String);
  return [
    ...removed.map((url) => breaksBoth(`The server ${code(url)} was removed.`)),
    ...added.map((url) => harmless(`The server ${code(url)} was added.`)),
    ...values.removed.map((value) => breaksBoth(`The ${value} was removed.`)),
    ...values.added.map((value) => harmless(`The ${value} was added.`)),
  ];
}

function variableValuesOf({ servers }: Entry): string[] {
  const values = servers
    .flatMap(({ variables = {} }) => Object.entries(variables))
    .flatMap(([name, { enum: listed = [] }]) =>
      listed.map((value) => `value ${code(value)} of the server variable ${code(name)}`),
    );
  return [...new Set(values)];
}

const namesIn = (path: string): string[] => path.match(/(?<=\{).*?(?=\})/g) ?? [];

/** A name is not sent, but it says which value belongs in its place. */
function comparePathNames(before: Entry, after: Entry): Difference[] {
  const [olds, nows] = [namesIn(before.name), namesIn(after.name)];
  const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  const hasMoved = olds.some((old, index) => {
    const place = nows.map(plain).indexOf(plain(old));
    return place >= 0 && plain(nows[index] ?? '') !== plain(old);
  });
  const change = `went from ${code(before.name)} to ${code(after.name)}`;
  if (hasMoved) return [breaksBoth(`The path ${change}, so its values change places.`)];
  return `${olds}` === `${nows}`
    ? []
    : [harmless(`The path ${change}, which renames a parameter.`)];
}

function compareCallback({ callback: old }: Entry, { callback: now }: Entry): Difference[] {
  if (old?.expression === now?.expression) return [];
  const [from, to] = [old, now].map((one) => (one ? code(one.expression) : 'a registered one'));
  return [breaksBoth(`The address of the callback went from ${from} to ${to}.`)];
}

function parametersOf({ name: path, parameters }: Entry): PlacedParameter[] {
  return parameters.map((parameter) =>
    parameter.in === 'path'
      ? { ...parameter, position: namesIn(path).indexOf(parameter.name) }
      : parameter,
  );
}
