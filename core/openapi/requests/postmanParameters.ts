import type { Entry } from '../contract/listEntries';
import type { Contract, Parameter } from '../contract/types';
import { isHeaderParameter } from './buildHeaders';
import { writeParameter } from './buildRequest';
import { credentialsOf, isCredential } from './credentials';
import { fullTarget, type SampleRequest, type Text } from './request';

interface Row {
  key: string;
  value?: string;
  description?: string;
  disabled?: boolean;
}

export const withVariables = (text: Text): string =>
  text.map((part) => (typeof part === 'string' ? part : `{{${part.variable}}}`)).join('');

/** The address with a `:variable` for each id, and the optional parameters present but off. */
export function postmanUrl(
  contract: Contract,
  entry: Entry,
  request: SampleRequest,
  host: string,
): object {
  const [sentPath = '', sentQuery = ''] = withVariables(fullTarget(request)).split(/\?(.*)/s);
  const about = (place: Parameter['in'], key: string): string | undefined =>
    entry.parameters.find((one) => one.in === place && one.name === key)?.description;
  const templates = entry.name.split('/').slice(1);
  const variable: Row[] = [];
  const path = sentPath
    .split('/')
    .slice(1)
    .map((segment, index) => {
      // Postman knows a variable only as a whole segment, or before a file's ending.
      const [, key, ending = ''] =
        /^\{([^{}.]+)\}(\.\w+)?(?:[?#]|$)/.exec(templates[index] ?? '') ?? [];
      if (!key) return segment;
      const value = segment.slice(0, segment.length - ending.length);
      variable.push({ key, value, description: about('path', key) });
      return `:${key}${ending}`;
    });
  const query = [
    ...rowsOf(sentQuery).map((row) => ({ ...row, description: about('query', row.key) })),
    ...leftOut(contract, entry, 'query').flatMap((parameter) =>
      rowsOf(writeParameter(contract, parameter)).map((row) => off(row, parameter)),
    ),
  ];
  const raw = [host, ...path].join('/') + (sentQuery && `?${sentQuery}`);
  return { raw, host: [host], path, query, variable };
}

export function optionalHeaders(contract: Contract, entry: Entry): Row[] {
  return leftOut(contract, entry, 'header')
    .filter(({ name }) => isHeaderParameter(name))
    .map((one) => off({ key: one.name, value: writeParameter(contract, one) }, one));
}

function leftOut(contract: Contract, entry: Entry, place: Parameter['in']): Parameter[] {
  const credentials = credentialsOf(contract, entry.security[0] ?? {});
  return entry.parameters.filter(
    (one) => one.in === place && !one.required && !isCredential(one, credentials),
  );
}

const off = (row: Row, { description }: Parameter): Row => ({
  ...row,
  description,
  disabled: true,
});

function rowsOf(query: string): Row[] {
  return query
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const [key = '', value] = pair.split(/=(.*)/s);
      return { key, value };
    });
}
