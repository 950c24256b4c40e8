import path from 'node:path';
import { load } from 'cheerio';
import {
  documentOf,
  folder,
  json,
  ref,
  save,
  texts,
} from '../../../core/openapi/fixtures/contracts';
import { portalOf } from '../../../core/settings/fixtures/portal';
import { renderBlock } from '../renderBlock';

const text = { type: 'string' };
const responses = { 200: { description: 'Ok.', ...json(ref('Van')) } };
const parameters = [{ name: 'id', in: 'path', required: true, schema: text }];
const document = documentOf({
  security: [{ key: [] }, { login: [] }],
  paths: {
    '/vans/{id}': { get: { tags: ['Vans'], parameters, responses } },
    '/vans': {
      post: { tags: ['Vans'], requestBody: json({ properties: { name: text } }), responses },
    },
  },
  components: {
    schemas: { Van: { properties: { id: text, name: text } } },
    securitySchemes: {
      key: { type: 'apiKey', in: 'header', name: 'X-Api-Key' },
      login: { type: 'http', scheme: 'basic' },
    },
  },
});
for (const product of ['shop', 'depot']) save(JSON.stringify(document), `openapi/${product}.yaml`);
for (const pages of ['docs', 'depot']) save('<ApiReference />', `${pages}/reference/api.mdx`);

async function block(name) {
  const file = path.join(folder, 'docs/index.mdx');
  const page = { file, portal: portalOf(folder), baseUrl: '/', dependOn: () => {} };
  return load((await renderBlock({ name, props: {}, line: 1 }, page)).html);
}

test('the introduction says how to send each credential, and where samples read it', async () => {
  expect(texts(await block('Authentication'), '.field > p')).toEqual([
    'Send the header X-Api-Key: your-api-key. The samples read API_KEY.',
    'Send a user name and password as Authorization: Basic. The samples read API_USERNAME and API_PASSWORD.',
  ]);
});

test('a main resource has its path, and links that start at its collection', async () => {
  const $ = await block('MainResources');
  expect(texts($, 'td')).toEqual(['Vans /vans', 'Create a van Retrieve a van']);
  expect($('.description').text()).toMatch(/^ResourceStart withVans/);
  expect($('td a').attr('href')).toBe('/reference/api#vans__post-vans');
});

test('the quickstart creates a record and reads it, and names the credentials once', async () => {
  const $ = await block('FirstRequests');
  expect(texts($, '.code-title')).toEqual(['POST /vans', 'GET /vans/{id}']);
  expect(texts($, '.entry-access')).toEqual(['Authentication: X-Api-Key, or Authorization: Basic']);
});
