import path from 'node:path';
import { portalOf } from '../../core/settings/fixtures/portal';
import coveragePlugin from '.';

const portalWith = (env) => portalOf(__dirname, {}, { env });
const plugin = coveragePlugin(
  { baseUrl: '/portal/' },
  { portal: portalWith({ PROVIDERS_FILE: 'own.csv', INIT_CWD: __dirname }) },
);

test('watches the list that it reads', async () => {
  expect(plugin.getPathsToWatch()).toEqual([path.join(__dirname, 'own.csv')]);
  await expect(plugin.loadContent()).rejects.toThrow('own.csv: there is no such file.');
});

test('adds the two routes under the base path, and no global data', async () => {
  const actions = { createData: jest.fn(), addRoute: jest.fn(), setGlobalData: jest.fn() };
  await plugin.contentLoaded({ content: {}, actions });
  expect(actions.addRoute.mock.calls.map(([route]) => route.path)).toEqual([
    '/portal/coverage-explorer',
    '/portal/coverage-explorer/detail',
  ]);
  expect(actions.setGlobalData).not.toHaveBeenCalled();
});
