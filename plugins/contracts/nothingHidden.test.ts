import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { paths } from 'jsonpath-rfc9535';
import { freezeVersion } from '../../scripts/docsVersion/freezeVersion';
import { markedPlantings, openContract, plantings, secretOperation } from './fixtures/plantings';
import { leaksOf, outputsOf, references, siteOf } from './fixtures/sites';

const markers = [
  { 'x-internal': true },
  { 'x-internal': 'yes' },
  { 'x-internal': 'true' },
  { 'x-internal': 1 },
  { 'X-Internal': true },
  { 'x-hidden': true },
  { 'x-hidden-from-docs': true },
  { 'x-visibility': 'internal' },
];
const everyPlanting = { ...plantings, ...markedPlantings };

/** Ways to keep an operation off the listed pages, each as the pages that it needs. */
const offPage = {
  'no page': () => ({}),
  draft: (block) => ({ 'docs/later.mdx': `---\ndraft: true\n---\n\n${block}` }),
  unlisted: (block) => ({ 'docs/partner.mdx': `---\nunlisted: true\n---\n\n${block}` }),
  comment: (block) => ({ 'docs/old.mdx': `{/*\n${block}\n*/}\n\n<!--\n${block}\n-->` }),
  partial: (block) => ({ 'docs/_unused.mdx': block }),
};

function plantedSite({ planted, page, splitReference }) {
  const contract = openContract();
  const removed = [];
  for (const [name, marker] of planted) {
    const part = everyPlanting[name](contract, `canary${name}`);
    if (part && (marker || name in markedPlantings)) Object.assign(part, marker ?? markers[0]);
    else if (part) removed.push(Object.assign(part, { toRemove: name }));
  }
  // Each target is found before any is removed, so a list's items go from the last.
  const targets = paths(contract, '$..[?@.toRemove]').reverse();
  removed.forEach((part) => delete part.toRemove);
  const overlay = {
    overlay: '1.0.0',
    actions: targets.map((target) => ({ target, remove: true })),
  };

  const pages = { ...references };
  if (page) {
    contract.paths['/canaryoff'] = { put: secretOperation(contract, 'canaryoff') };
    pages['docs/reference/api.mdx'] = "<ApiReference tags={['Kites']} />\n\n<Deprecations />";
    Object.assign(pages, offPage[page]("<ApiReference tags={['canaryoff']} />"));
  }
  return siteOf(
    { 'openapi/shop.yaml': contract, 'openapi/hide.yaml': overlay, ...pages },
    { contract: { file: 'openapi/shop.yaml', overlays: ['openapi/hide.yaml'] }, splitReference },
    { sampleLanguages: ['curl'] },
  );
}

async function expectNoLeak(portal) {
  const outputs = await outputsOf(portal);
  expect(leaksOf(outputs)).toEqual([]);
  for (const name of [
    '/openapi/shop.json',
    '/openapi/shop.yaml',
    'simulator',
    '/reference/api/kites__make-kite.md',
  ])
    expect(outputs[name]).toMatch(/colour.*ribbon|ribbon.*colour/s);
}

describe.each([
  ['a marker', markers[0], everyPlanting],
  ['an overlay', undefined, plantings],
])('%s', (_means, marker, all) => {
  test.each(Object.keys(all))('hides the planted %s from every output', (name) =>
    expectNoLeak(plantedSite({ planted: [[name, marker]] })),
  );
});

test('no mixture of hidden parts reaches any output, or a version that is frozen from it', () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({
        planted: fc.uniqueArray(
          fc.tuple(
            fc.constantFrom(...Object.keys(everyPlanting)),
            fc.option(fc.constantFrom(...markers), { freq: 3, nil: undefined }),
          ),
          { selector: ([name]) => name, minLength: 3 },
        ),
        page: fc.option(fc.constantFrom(...Object.keys(offPage)), { freq: 2 }),
        splitReference: fc.boolean(),
      }),
      async (choices) => {
        const portal = plantedSite(choices);
        const [product] = portal.products;
        await freezeVersion(portal, product, 'v1');
        await expectNoLeak({ ...portal, products: [{ ...product, frozen: ['v1'] }] });
      },
    ),
    { seed: 19, numRuns: 25 },
  ));

test('hidden-parts.yaml publishes none of its words, and its sample has the required field', async () => {
  const contract = readFileSync(path.join(__dirname, 'fixtures/hidden-parts.yaml'), 'utf8');
  const outputs = await outputsOf(siteOf({ 'openapi/shop.yaml': contract, ...references }));
  expect(leaksOf(outputs)).toEqual([]);
  const { schema } = JSON.parse(outputs['/openapi/shop.json']).paths['/kites'].post.requestBody
    .content['application/json'];
  expect(schema.allOf[1].required).toEqual(['colour']);
});
