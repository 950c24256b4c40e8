import path from 'node:path';
import providersPlugin from '.';

const siteDir = path.resolve(__dirname, '../..');

function pluginWith(env) {
  jest.replaceProperty(process, 'env', env);
  return providersPlugin({ siteDir, baseUrl: '/portal/' });
}

test('watches the list that it reads', () => {
  expect(pluginWith({}).getPathsToWatch()).toEqual([path.join(siteDir, 'data/providers.json')]);
  const chosen = pluginWith({ PROVIDERS_FILE: 'own.csv', INIT_CWD: __dirname });
  expect(chosen.getPathsToWatch()).toEqual([path.join(__dirname, 'own.csv')]);
  expect(() => chosen.loadContent()).toThrow('own.csv: there is no such file.');
});

test('adds the two routes under the base path, and no global data', async () => {
  const actions = { createData: jest.fn(), addRoute: jest.fn(), setGlobalData: jest.fn() };
  await pluginWith({}).contentLoaded({ content: {}, actions });
  expect(actions.addRoute.mock.calls.map(([route]) => route.path)).toEqual([
    '/portal/coverage-explorer',
    '/portal/coverage-explorer/detail',
  ]);
  expect(actions.setGlobalData).not.toHaveBeenCalled();
});
