import { kebab } from '../../openapi/contract/anchors';
import { listEntries, type Entry } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';

/** A fixed word of a path, or the place of a parameter. */
export type Segment =
  { word: string; parameter?: undefined } | { word?: undefined; parameter: string };

export interface Route {
  entry: Entry;
  /** Without the base that leads every path, such as `/api/v1`, and without a suffix. */
  segments: Segment[];
}

const suffix = /\.(json|xml|ya?ml|\{[^}]*\})$/i;
const baseWord = /^(api|rest|public|v\d[\w.]*|\d[\d.-]*)$/i;
const verbs = {
  create: /^(create|add|new|insert)$/,
  read: /^(get|info|retrieve|show|fetch|describe|read|view|details?)$/,
  list: /^(list|all|index|search|query|find|filter)$/,
  update: /^(update|edit|modify|patch|change|rename)$/,
  delete: /^(delete|remove|destroy|del)$/,
};

export type Verb = keyof typeof verbs;

export const verbOf = (word = ''): Verb | undefined =>
  (Object.keys(verbs) as Verb[]).find((verb) => verbs[verb].test(word.toLowerCase()));

export const wordsOf = (text = ''): string[] => kebab(text).split('-').filter(Boolean);

const routesByContract = new WeakMap<Contract, Map<Entry, Route>>();

export function routesOf(contract: Contract): Map<Entry, Route> {
  const routes =
    routesByContract.get(contract) ??
    new Map(
      listEntries(contract, 'operation').map((entry) => [
        entry,
        { entry, segments: segmentsOf(entry.name) },
      ]),
    );
  routesByContract.set(contract, routes);
  return routes;
}

export function segmentsOf(path: string): Segment[] {
  const all = path
    .replace(/[?#][^}]*$/, '')
    .replace(suffix, '')
    .split(/\/|:(?=[a-z]\w*$)/i)
    .filter(Boolean);
  const start = all.findIndex((text) => !baseWord.test(text));
  return all.slice(Math.max(start, 0)).flatMap((text, index, texts): Segment[] => {
    const parameter = /\{([^}]*)\}/.exec(text)?.[1];
    if (parameter !== undefined) return [{ parameter }];
    return (index === texts.length - 1 ? splitCall(text) : [text]).map((word) => ({ word }));
  });
}

/** `things.create` and `createThing` say what `things/create` says. */
function splitCall(text: string): string[] {
  if (/^[\w.]+\.[a-z]\w*$/i.test(text)) return text.split('.');
  const [verb = '', ...noun] = wordsOf(text);
  const isCall = noun.length > 0 && /^(create|get|list|update|delete|describe)$/.test(verb);
  const isQualified = /^(from|with|by|all|or|and)$/.test(noun[0] ?? '');
  return isCall && !isQualified ? [noun.join('_'), verb] : [text];
}

/** Equal for paths that differ only in what they call their parameters. */
export const keyOf = (segments: Segment[]): string =>
  segments.map(({ word }) => word ?? '{}').join('/');

/** `customers/cards` for `/customers/{id}/cards`. */
export const nameOf = (segments: Segment[]): string =>
  segments.flatMap(({ word }) => word ?? []).join('/');
