import { versionLinks } from './versionLinks';

test('the menu does not lead to a page that is unlisted in the other version', () => {
  const product = {
    route: '/shop',
    alsoOwns: [],
    frozen: ['v1'],
    landing: '/shop',
    reference: { operation: '/shop/reference/api' },
  };
  const version = (name, path, unlisted) => ({
    name,
    label: name,
    path,
    docs: [{ id: 'beta', path: `${path}/beta`, unlisted }],
  });
  const reading = { product, version: 'current', path: '/shop/beta', anchor: '' };
  const linkTo = (unlisted) =>
    versionLinks([version('current', '/shop'), version('v1', '/shop/v1', unlisted)], reading)[1];
  expect(linkTo(false)).toMatchObject({ hasPage: true, to: '/shop/v1/beta' });
  expect(linkTo(true)).toMatchObject({ hasPage: false, to: '/shop/v1' });
});
