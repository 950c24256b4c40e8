import { renderToStaticMarkup } from 'react-dom/server';
import { Flow } from '../blocks/diagrams/Flow';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { describeReference } from '../../core/openapi/reference/describeReference';
import { readPage } from '../../core/pages/readPage';
import { copyPage } from './copyPage';

const url = 'https://docs.example.com/portal/guides/page';
const head = '<title>A | B | Docs</title><meta name=description content="About it.">';

async function copyOf(content, model) {
  const html = typeof content === 'string' ? content : renderToStaticMarkup(content);
  const page = `${head}<nav>Menu</nav><main><article><h1>Title</h1>${html}</article></main>`;
  return copyPage(
    readPage(page, () => model),
    url,
  )
    .replace(`# Title\n\nSource: ${url}\n\n`, '')
    .trimEnd();
}

const json = (schema, more = {}) => ({ content: { 'application/json': { schema, ...more } } });
const object = (properties, required = []) => ({ type: 'object', properties, required });

function referenceOf(paths) {
  const servers = [{ url: 'https://api.example.com' }];
  const document = { openapi: '3.1.0', info: { title: 'T', version: '1' }, servers, paths };
  const contract = { name: 'fixture.yaml', files: [], document };
  return copyOf(
    '<div data-block=a></div>',
    describeReference(contract, listEntries(contract, 'operation')),
  );
}

test('fields nest at every depth, with their limits, values and choices', async () => {
  const kind = { type: 'string', enum: ['a', 'b'], description: 'Use {id}, <token> & more.' };
  const pay = {
    oneOf: [
      { title: 'Card', ...object({ _id: { type: 'string', minLength: 1 } }) },
      { title: 'Cash', type: 'number' },
    ],
  };
  const body = object({
    items: { type: 'array', items: object({ kind }, ['kind']) },
    pay,
    old: { type: 'boolean', deprecated: true },
  });
  const copy = await referenceOf({ '/a': { post: { requestBody: json(body), responses: {} } } });
  expect(copy).toContain(
    [
      '- `items` *array of objects* optional',
      '  - `kind` *string* required: Use {id}, \\<token> & more. Allowed values `a` `b`.',
    ].join('\n'),
  );
  expect(copy).toContain('  - **Card** *object*\n    - `_id` *string* optional: Min length `1`.');
  expect(copy).toContain('- `old` *boolean* optional deprecated');
});

test('the request is there once, and every example under its label', async () => {
  const examples = { paid: { value: { n: 1 } }, failed: { value: { n: 2 } } };
  const responses = { 200: { description: 'Done.', ...json(object({}), { examples }) } };
  const copy = await referenceOf({ '/a': { get: { deprecated: true, responses } } });
  expect(copy).toContain('`GET /a` (deprecated)');
  expect(copy.match(/\*\*`GET \/a`\*\*\n\n```\w+/g)).toEqual(['**`GET /a`**\n\n```bash']);
  expect(copy).toContain('**Response (200 failed)**\n\n```json\n{\n  "n": 2\n}\n```');
  expect(copy).not.toMatch(/Copy|Sandbox|Production/);
});

test('an error response is given once, and again only where it differs', async () => {
  const failing = (operationId, field) => ({
    get: {
      operationId,
      tags: ['t'],
      responses: {
        400: { description: 'Bad.', ...json(object({ [field]: object({ why: {} }) })) },
      },
    },
  });
  const copy = await referenceOf({
    '/a': failing('a', 'code'),
    '/b': failing('b', 'code'),
    '/c': failing('c', 'reason'),
  });
  expect(copy.match(/^##### 400 Bad Request$/gm)).toHaveLength(3);
  expect(copy.match(/^- `(code|reason)`/gm)).toEqual(['- `code`', '- `reason`']);
  expect(copy).toContain(`See [the same response above](${url}#t__a--400).`);
});

test('a flow is a numbered list with its alternatives', async () => {
  const stages = [
    [{ label: 'Queued', note: <p>Waits.</p> }],
    [{ label: 'Done' }, { label: 'Failed' }],
  ];
  expect(await copyOf(<Flow title="States" stages={stages} />)).toBe(
    '**States**\n\n1. **Queued**: Waits.\n2. One of:\n   - **Done**\n   - **Failed**',
  );
});

test.each([
  ['a heading', '<h2 id=a>Set up<a class=hash-link href=#a>\u200b</a></h2>', '## Set up'],
  ['furniture', '<p>Kept</p><div data-chrome>Gone</div><button>Gone</button>', 'Kept'],
  [
    'a link',
    '<a href="/portal/a?b=1&amp;c=(2)">A [1]</a>',
    '[A \\[1\\]](https://docs.example.com/portal/a?b=1&c=%282%29)',
  ],
  ['an anchor link', '<a href=#b>B</a>', `[B](${url}#b)`],
  [
    'an image',
    '<img src=/portal/a.png alt=Flow>',
    '![Flow](https://docs.example.com/portal/a.png)',
  ],
  [
    'plain names',
    '<p>snake_case, a@example.com, _a_ and &amp;lt;</p>',
    'snake_case, a@example.com, \\_a\\_ and \\&lt;',
  ],
  [
    'a fence within a fence',
    '<pre><code>```\n&lt;span>a&lt;/span>\n```</code></pre>',
    '````\n```\n<span>a</span>\n```\n````',
  ],
  [
    'a table',
    '<table><tr><th>A<tr><td><p><code>a|b</code><p>c</table>',
    '| A |\n| - |\n| `a\\|b` c |',
  ],
  [
    'a platform',
    '<div data-for-platform=ios><p><strong>iOS</strong><p>Add it.</div>',
    '**Platform: iOS**\n\nAdd it.',
  ],
  ['a caption', '<table><caption>C</caption><tr><th>A</table>', '**C**\n\n| A |\n| - |'],
  ['text after a nested list', '<ul><li>a<ul><li>b</ul><p>c</ul>', '- a\n  - b\n\n  c'],
  [
    'an admonition',
    '<div class="theme-admonition theme-admonition-warning"><div><svg></svg>Keys</div><div><p>Hide them.</div></div>',
    '> **Warning: Keys**\n>\n> Hide them.',
  ],
  [
    "Docusaurus's tabs",
    '<div class=tabs-container><ul><li>One<li>Two</ul><div><div>1</div><div hidden>2</div></div></div>',
    '**One**\n\n1\n\n**Two**\n\n2',
  ],
])('%s', async (_name, html, expected) => {
  expect(await copyOf(html)).toBe(expected);
});

test('a page with no article still has a copy, with its notice', async () => {
  const page = readPage(head, () => undefined);
  expect(page).toMatchObject({ title: 'A | B', description: 'About it.' });
  expect(copyPage(page, url, ['Old.'])).toBe(`# A | B\n\nSource: ${url}\n\n> Old.\n\nAbout it.\n`);
});
