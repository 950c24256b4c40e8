import fc from 'fast-check';
import { buildIndex } from './buildIndex';
import { searchIndex } from './searchIndex';

const operations = `
  GET /orders/{id}/notes | Get all notes of an order
  PUT /orders/{id}/history | Creates a history record for an order
  POST /order_schedules/{id}/cancel | Cancel an order schedule
  GET /orders/{id} | Get an order
  GET /orders | Get a list of orders
  PUT /orders | Creates one or more orders
  POST /orders/{id} | Updates an order
  DELETE /orders/{id} | Delete an order | Cancels an order at once.
  POST /orders/{id}/expire | Expire an order | Ends an open order early.
  GET /refunds | List refunds
  POST /refunds/{id}/cancel | Cancel a refund
  POST /refunds | Create a refund | Pays an order back.
  GET /teams/{id} | Get a team
  GET /teams/{id}/bakers | Get the bakers of a team
  POST /teams/{id}/addBaker | Add a baker to a team
  POST /teams/{id}/removeBaker | Remove a baker from a team
  PATCH /hooks/{id} | Update a hook
  POST /hooks | Set up a hook`
  .trim()
  .split('\n')
  .map((line) => line.split('|').map((part) => part.trim()))
  .map(([route, title, text = '']) => ({ kind: 'operation', route, title, text, anchor: route }));
const fields = Array.from({ length: 30 }, (_, at) => ({
  kind: 'field',
  title: `reason${at}`,
  text: `Why order ${at} ends early, if it is open.`,
  anchor: `reason${at}`,
}));
const index = buildIndex([
  {
    path: '/api',
    title: 'Bakery',
    places: [{ prefix: '', trail: [] }],
    records: [...fields, ...operations].map((record) => ({ ...record, places: [0] })),
  },
]);

test.each([
  ['ends an open order early', 'POST /orders/{id}/expire'],
  ['how do I start an order', 'PUT /orders'],
  ['add an order', 'PUT /orders'],
  ['correct an order', 'POST /orders/{id}'],
  ['cancel an order', 'DELETE /orders/{id}'],
  ['get rid of an order', 'DELETE /orders/{id}'],
  ['see my orders', 'GET /orders'],
  ['list all orders', 'GET /orders'],
  ['which orders are there', 'GET /orders'],
  ['look up an order', 'GET /orders/{id}'],
  ['get the details of an order', 'GET /orders/{id}'],
  ["show an order's notes", 'GET /orders/{id}/notes'],
  ['refund an order', 'POST /refunds'],
  ['who is in a team', 'GET /teams/{id}/bakers'],
  ['take a baker off a team', 'POST /teams/{id}/removeBaker'],
  ['set up a hook', 'POST /hooks'],
])('"%s" finds %s first', (query, route) => {
  expect(searchIndex(index, query)[0].anchor).toBe(route);
});

test('a task takes operations with any title and path', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (title, path) => {
      const records = [
        { ...operations[0], title, route: `POST /${path}`, text: 'Rye.', places: [0] },
      ];
      const odd = buildIndex([
        { path: '/', title: '', places: [{ prefix: '', trail: [] }], records },
      ]);
      expect(searchIndex(odd, 'bake a rye')).toHaveLength(1);
    }),
    { seed: 5 },
  );
});
