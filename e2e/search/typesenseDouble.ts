import { searchCollection } from './typesenseSearchDouble';

const notFound = [404, { message: 'Not found.' }];
const fitsType = {
  string: (value) => typeof value === 'string',
  'string[]': Array.isArray,
  int64: Number.isInteger,
};

/** The part of Typesense's API that the portal uses, in memory: a request in, [status, body] out. */
export function typesenseDouble(adminKey) {
  const [collections, aliases, keys] = [new Map(), new Map(), new Map()];

  function search(name, parameters, key) {
    // A key is checked against the name that was asked for, not the one that an alias leads to.
    const scopes = [...keys.values()].find(({ value }) => value === key)?.collections;
    if (key !== adminKey && !scopes?.includes(name)) return [401, { message: 'Forbidden.' }];
    const collection = collections.get(aliases.get(name) ?? name);
    return collection ? searchCollection(collection, parameters) : notFound;
  }

  function importLine({ schema, documents }, line) {
    const document = JSON.parse(line);
    const wrong = schema.fields.find(({ name, type, optional }) =>
      document[name] === undefined ? !optional : !fitsType[type](document[name]),
    );
    if (wrong)
      return {
        success: false,
        code: 400,
        error: `Field \`${wrong.name}\` is wrong.`,
        document: line,
      };
    if (documents.has(document.id))
      return { success: false, code: 409, error: 'The id exists.', document: line };
    documents.set(document.id, document);
    return { success: true };
  }

  const adminRoutes = {
    'GET /collections': () => [200, [...collections.values()].map(({ schema }) => schema)],
    'POST /collections': (_, body) => {
      const schema = JSON.parse(body);
      if (collections.has(schema.name)) return [409, { message: 'The collection exists.' }];
      collections.set(schema.name, { schema, documents: new Map() });
      return [201, schema];
    },
    'DELETE /collections/*': (name) => (collections.delete(name) ? [200, { name }] : notFound),
    'POST /collections/*/documents/import': (name, body) => {
      if (!collections.has(name)) return notFound;
      const results = body.split('\n').map((line) => importLine(collections.get(name), line));
      return [200, results.map((result) => JSON.stringify(result)).join('\n')];
    },
    'GET /aliases/*': (name) =>
      aliases.has(name) ? [200, { name, collection_name: aliases.get(name) }] : notFound,
    'PUT /aliases/*': (name, body) => {
      aliases.set(name, JSON.parse(body).collection_name);
      return [200, { name, collection_name: aliases.get(name) }];
    },
    'DELETE /aliases/*': (name) => (aliases.delete(name) ? [200, { name }] : notFound),
    'POST /keys': (_, body) => {
      const id = keys.size;
      keys.set(String(id), JSON.parse(body));
      return [201, { id }];
    },
    'DELETE /keys/*': (id) => (keys.delete(id) ? [200, { id }] : notFound),
  };

  return ({ method, url, key, body }) => {
    const [, kind, name, ...rest] = url.pathname.split('/');
    const route = `${method} /${[kind, ...(name ? ['*'] : []), ...rest].join('/')}`;
    const parameters = Object.fromEntries(url.searchParams);
    if (url.search.length > 4000) return [400, { message: 'The query string is too long.' }];
    if (route === 'GET /collections/*/documents/search') return search(name, parameters, key);
    if (route === 'POST /multi_search') {
      const results = JSON.parse(body).searches.map((one) => {
        const [code, answer] = search(one.collection, { ...parameters, ...one }, key);
        return code === 200 ? answer : { code, error: answer.message };
      });
      return [200, { results }];
    }
    if (key !== adminKey) return [401, { message: 'Forbidden.' }];
    return adminRoutes[route]?.(name, body) ?? notFound;
  };
}
