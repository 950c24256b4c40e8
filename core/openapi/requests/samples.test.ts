import { execFile, spawnSync } from 'node:child_process';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { listEntries } from '../contract/listEntries';
import { documentOf, json } from '../fixtures/contracts';
import { buildRequest } from './buildRequest';
import { queryPairs } from './encodeParameter';
import { languages } from './languages';
import { hostMark } from './request';

const runners = {
  curl: ['bash', '-c'],
  javascript: [process.execPath, '--input-type=module', '-e'],
  ...(spawnSync('python3', ['--version']).status === 0 && { python: ['python3', '-c'] }),
};

const echo = createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray()).toString();
  response.end(JSON.stringify({ url: request.url, headers: request.headers, body }));
});
beforeAll(() => new Promise((done) => echo.listen(0, '127.0.0.1', done)));
afterAll(() => echo.close());

/** Runs an operation's sample and returns what the server received. */
async function send(language, path, post, more = {}, env = {}) {
  const contract = {
    name: 'fixture',
    files: [],
    document: documentOf({ paths: { [path]: { post } }, ...more }),
  };
  const request = buildRequest(contract, listEntries(contract, 'operation')[0]);
  const code = languages[language].write(request).replace(hostMark, 'https://api.example.com');
  const [program, ...args] = runners[language];
  const API_BASE_URL = `http://127.0.0.1:${echo.address().port}`;
  const { stdout } = await promisify(execFile)(program, [...args, code], {
    env: { PATH: process.env.PATH, API_BASE_URL, ...env },
  });
  return JSON.parse(stdout);
}

const pieces = [
  "O'Brien",
  '"',
  '\\',
  '$HOME',
  '$(echo ran)',
  '`echo ran`',
  '${x}',
  '!',
  '@x',
  '%',
  '&a=b',
  '#',
  '[1]',
  '{a,b}',
  ' true ',
  '"""',
];
const awkward = fc
  .sample(fc.array(fc.constantFrom(...pieces), { minLength: 2, maxLength: 6 }), {
    seed: 7,
    numRuns: 4,
  })
  .map((parts) => `${parts.join('')}.`);

describe.each(Object.keys(runners))('%s', (language) => {
  test.each([pieces.join(''), ...awkward])('sends %j unchanged from every place', async (text) => {
    const parameter = (place) => ({ name: place, in: place, required: true, example: text.trim() });
    const example = { lastName: text, [text]: ['é\n😀\f', null, true] };
    const seen = await send(language, '/a/{path}', {
      parameters: ['path', 'query', 'header'].map(parameter),
      requestBody: json({}, { example }),
    });
    const url = new URL(seen.url, 'http://localhost');
    expect([
      decodeURIComponent(url.pathname.slice(3)),
      url.searchParams.get('query'),
      seen.headers.header,
    ]).toEqual(Array(3).fill(text.trim()));
    expect(JSON.parse(seen.body)).toEqual(example);
  });

  test('takes credentials from the environment, or sends a placeholder', async () => {
    const securitySchemes = {
      key: { type: 'apiKey', in: 'query', name: 'api_key' },
      session: { type: 'apiKey', in: 'cookie', name: 'session' },
      bearer: { type: 'http', scheme: 'bearer' },
    };
    const seen = await send(
      language,
      '/a',
      { security: [{ key: [], session: [], bearer: [] }] },
      { components: { securitySchemes } },
      { ACCESS_TOKEN: 'mine' },
    );
    expect(seen).toMatchObject({
      url: '/a?api_key=your-api-key',
      headers: { authorization: 'Bearer mine', cookie: 'session=your-session' },
    });
  });

  test.each(['application/x-www-form-urlencoded', 'multipart/form-data'])(
    'sends a %s body',
    async (type) => {
      const example = { note: "@it's; a=b" };
      const seen = await send(language, '/a', {
        requestBody: { content: { [type]: { example } } },
      });
      const form = await new Response(seen.body, {
        headers: { 'content-type': seen.headers['content-type'] },
      }).formData();
      expect(Object.fromEntries(form)).toEqual(example);
    },
  );
});

test.each([
  [{}, ['a', 'b'], 'k=a&k=b'],
  [{ explode: false }, ['a,', 'b'], 'k=a%2C,b'],
  [{ style: 'pipeDelimited' }, ['a', 'b'], 'k=a%7Cb'],
  [{ style: 'deepObject' }, { x: 1 }, 'k%5Bx%5D=1'],
])('a query parameter with %j', (style, value, expected) => {
  expect(queryPairs({ name: 'k', ...style }, value).join('&')).toBe(expected);
});
