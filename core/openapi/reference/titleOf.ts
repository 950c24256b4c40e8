import pluralize from 'pluralize';
import { capitalised, inWords } from '../contract/anchors';
import { listEntries, type Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';

const verbs: Record<string, string> = {
  get: 'retrieve',
  post: 'update',
  put: 'update',
  patch: 'update',
  delete: 'delete',
};

/** Tells /verify_deposits, which is an action, from /login_links, which is a collection. */
const command =
  /^(add|apply|calculate|cancel|create|delete|generate|remove|send|set|sync|update|validate|verify) /;

/** An event's name or an operation's summary. Without one, its id or its path is put into words. */
export function titleOf(contract: Contract, entry: Entry): string {
  if (entry.kind === 'event') return entry.name;
  const summary = entry.summary?.replaceAll('`', '').trim();
  const made = (): string => capitalised(fromId(entry) || fromPath(contract, entry));
  return summary || made() || `${entry.httpMethod} ${entry.name}`;
}

/** An id that a tool made from the method and the path says nothing of its own. */
function fromId({ operationId = '', method, name }: Entry): string {
  const words = inWords(operationId).split(' ');
  const known = new Set([method, 'by', ...inWords(name).split(' ')]);
  const isMade = words.includes(method) && words.every((word) => known.has(word));
  return isMade || words.length < 2 ? '' : words.join(' ');
}

function oneOf(things: string): string {
  return `${/^([aeio]|u(?!s|ni|[rt]))/.test(things) ? 'an' : 'a'} ${pluralize.singular(things)}`;
}

function fromPath(contract: Contract, { method, name }: Entry): string {
  const verb = verbs[method];
  // The runs of fixed segments, between which the ids stand.
  const runs = name
    .replace(/^(\/(api|rest|v?[\d.]+))+(?=\/|$)/i, '')
    .split(/[^/]*\{.*?\}[^/:]*/)
    .map((run) => run.split(/[/:]/).map(inWords).filter(Boolean));
  const tail = runs.pop() ?? [];
  const owners = runs.filter((run) => run.length > 0).map((run) => run.join(' '));
  if (!verb || owners.length + tail.length === 0) return '';

  if (tail.length === 0) {
    const [thing = '', owner] = owners.toReversed();
    return `${verb} ${owner ? `${oneOf(owner)}'s ${pluralize.singular(thing)}` : oneOf(thing)}`;
  }
  const owner = owners.at(-1);
  const [last = '', whole] = [tail.at(-1), tail.join(' ')];
  const before = tail.slice(0, -1).join(' ');
  const owned = owner ? `${oneOf(owner)}'s ${whole}` : whole;
  const isMany = pluralize.singular(last) !== last && !command.test(last);
  if (last === 'search') return `search ${before || (owner ? oneOf(owner) : '')}`.trim();
  if (method === 'get') return `${isMany ? 'list' : verb} ${owned}`;

  const paths = listEntries(contract, 'operation');
  const isRead = paths.some((one) => one.method === 'get' && one.name === name);
  const hasItems = paths.some((one) => one.name.startsWith(`${name}/{`));
  const isAction = method === 'post' && !isRead && !hasItems;
  if (isAction && !isMany && (owner || before)) {
    const thing = oneOf(owner ?? before) + (owner && before ? `'s ${before}` : '');
    return last.includes(' ') ? `${last} for ${thing}` : `${last} ${thing}`;
  }
  if (method === 'post' && (isMany || hasItems))
    return `create ${owner ? `${oneOf(owner)}'s ${pluralize.singular(whole)}` : oneOf(whole)}`;
  return isAction ? whole : `${verb} ${owned}`;
}
