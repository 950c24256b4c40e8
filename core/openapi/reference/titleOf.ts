import pluralize from 'pluralize';
import { capitalised, inWords } from '../contract/anchors';
import { listEntries, type Entry } from '../contract/listEntries';
import { readable } from '../contract/readable';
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
  /^(add|apply|approve|archive|calculate|cancel|convert|create|delete|disable|enable|find|generate|get|list|remove|rename|revoke|send|set|sync|update|validate|verify)( |$)/;
const preposition = /^(by|for|from|to|as|with) /;
/** A plural that is one thing, and so is read and changed but not listed or created. */
const singleton = /(settings|preferences|features|details)$/;

const longestTitle = 60;
const sentenceEnd = /(?<!e\.g|i\.e|etc)\.\s+(?=\p{Lu})|\n\s*\n(?=\s*\S)/u;

/** A summary as a title. Some contracts put a whole description there, which gives its first sentence. */
function fromSummary(summary = ''): string {
  const text = summary
    .replaceAll('`', '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .trim();
  const [first = ''] = isProse(summary) ? text.split(sentenceEnd) : [text];
  // Some tools give the route as the summary, and the page shows that anyway.
  if (/^([A-Z]+ )?\/\S*$/.test(first)) return '';
  if (/^[a-z]+([A-Z_][a-z\d]+)+$/.test(first)) return readable(first);
  return first
    .replace(/\s+/g, ' ')
    .replace(/(?<!\.|etc)\.$/, '')
    .replace(/^\p{Ll}+( |$)/u, capitalised);
}

/** Whether a summary says more than its title, and so also starts the description. */
export const isProse = (summary = ''): boolean =>
  summary.length > longestTitle && sentenceEnd.test(summary);

/** An event's name or an operation's summary. Without one, its id or its path is put into words. */
export function titleOf(contract: Contract, entry: Entry): string {
  if (entry.kind === 'event') return entry.name;
  const made = (): string => readable(fromId(entry) || fromPath(contract, entry));
  return fromSummary(entry.summary) || made() || `${entry.httpMethod} ${entry.name}`;
}

/** An id that a tool made from the method and the path says nothing of its own. */
function fromId({ operationId = '', method, name }: Entry): string {
  const words = inWords(operationId).split(' ');
  const known = new Set([method, 'by', ...inWords(name).split(' ')]);
  const isMade =
    [words[0], words.at(-1)].includes(method) && words.every((word) => known.has(word));
  if (isMade || words.length < 2) return '';
  // In `Pets_List` and `chat.deleteMessage`, a namespace stands before the verb.
  const [, namespace = '', own = ''] = (/^(.+)[._]([^._]+)$/.exec(operationId) ?? []).map(inWords);
  if (!command.test(own) || command.test(namespace)) return words.join(' ');
  const [verb, ...rest] = own.split(' ');
  return rest.length === 0 || preposition.test(`${rest[0]} `)
    ? [verb, namespace, ...rest].join(' ')
    : own;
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
  const isMany = pluralize.singular(last) !== last && !command.test(last) && !singleton.test(last);
  if (last === 'search') return `search ${before || (owner ? oneOf(owner) : '')}`.trim();
  if (last === 'find' && before) return `find ${oneOf(before)}`;
  if (method === 'get') return `${isMany ? 'list' : verb} ${owned}`;

  const paths = listEntries(contract, 'operation');
  const isRead = paths.some((one) => one.method === 'get' && one.name === name);
  const hasItems = paths.some((one) => one.name.startsWith(`${name}/{`));
  const isAction = method === 'post' && !isRead && !hasItems;
  if (isAction && !isMany && (owner || before)) {
    const thing = oneOf(owner ?? before) + (owner && before ? `'s ${before}` : '');
    const [action = '', rest = ''] = last.split(/ (.*)/);
    if (preposition.test(rest) || action === 'mark') return `${action} ${thing} ${rest}`;
    return last.includes(' ') ? `${last} for ${thing}` : `${last} ${thing}`;
  }
  if (method === 'post' && (isMany || hasItems))
    return `create ${owner ? `${oneOf(owner)}'s ${pluralize.singular(whole)}` : oneOf(whole)}`;
  return isAction ? whole : `${verb} ${owned}`;
}
