import { operation } from '../openapi/requests/fixtures/operations';
import { withCarried } from './carry';
import { describeRunnable } from './describeRunnable';
import { compose } from './draft';
import { idsInto, withMade } from './madeIds';

function sample(path, { query = [], body } = {}) {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ in: 'path', name }));
  const places = [...inPath, ...query.map((name) => ({ in: 'query', name }))];
  const fields = {
    parameters: places.map((place) => ({ ...place, example: `${place.name}-1` })),
    requestBody: body && { content: { 'application/json': { example: body } } },
  };
  const ids = [
    ...places.map((place) => ({ ...place, resource: place.name })),
    ...Object.keys(body ?? {}).map((name) => ({ in: 'body', name: `/${name}`, resource: name })),
  ];
  return { ...describeRunnable(...operation(fields, { path }), {}), ids };
}

const sent = (runnable, made, draft = {}) =>
  compose(runnable, withCarried(runnable, draft, idsInto(runnable, made))).request;

const [shelves, books, book] = [
  '/shelves',
  '/shelves/{shelf}/books',
  '/shelves/{shelf}/books/{book}',
].map((path) => sample(path));

test('a new id goes where the sample sends one, with the type of the example', () => {
  const made = withMade({}, shelves, {}, 'shelf/42');
  expect(sent(books, made).target).toBe('/shelves/42/books');
  expect(sent(sample('/loans', { query: ['shelf'], body: { shelf: 1 } }), made)).toMatchObject({
    target: '/loans',
    body: { json: { shelf: 42 } },
  });
});

test('a record keeps the parent under which it was made', () => {
  const shelf = withMade({}, shelves, {}, 'shelf/mine');
  expect(sent(book, shelf).target).toBe('/shelves/shelf-1/books/book-1');
  const onShelf = withMade(shelf, books, { parameters: { 'path shelf': 'mine' } }, 'book/a%2Fb');
  const later = withMade(onShelf, shelves, {}, 'shelf/another');
  expect(sent(book, later).target).toBe('/shelves/mine/books/a%2Fb');
});

test('what the reader types over an id stays until they make another', () => {
  const made = withMade({}, shelves, {}, 'shelf/first');
  const typed = {
    ...withCarried(books, {}, idsInto(books, made)),
    parameters: { 'path shelf': 'typed' },
  };
  expect(sent(books, made, typed).target).toBe('/shelves/typed/books');
  expect(sent(books, withMade(made, shelves, {}, 'shelf/second'), typed).target).toBe(
    '/shelves/second/books',
  );
});
