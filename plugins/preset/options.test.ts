import { checkOptions, idOf } from './options';

const withRoutes = (...routes) => ({
  apis: routes.map((route) => ({ contract: 'a.yaml', route })),
});

test('each route gives a name of its own', () => {
  expect(['/api/2024-01', '/2025', '/'].map(idOf)).toEqual(['api-2024-01', 'api-2025', 'api']);
  expect(checkOptions(withRoutes('/api/1', '/api/2')).apis).toHaveLength(2);
});

test.each([
  [withRoutes('/', '/api'), 'apis must each have a route of their own'],
  [
    { apis: [{ contract: 'a.yaml', rout: '/a' }] },
    'apis.0 has no setting "rout". Did you mean "route"?',
  ],
  [{}, 'apis must be a list'],
])('a mistake in the options is named', (options, message) => {
  expect(() => checkOptions(options)).toThrow(`provider-docs/preset: ${message}`);
});
