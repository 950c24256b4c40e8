import { portalOf } from '../../core/settings/fixtures/portal';
import { skillText } from './skillText';

const skillOf = (brand, pages = []) =>
  skillText(pages, { ...portalOf(), brand, products: [] }, 'https://docs.example');

test.each([
  ['Acme 支付 API', 'acme-api-integration'],
  ['支付', 'integration'],
  [`${'a'.repeat(49)} b`, `${'a'.repeat(49)}-integration`],
])('the skill of %s has a valid name', (brand, name) => {
  expect(skillOf(brand)).toContain(`\nname: ${name}\n`);
});

test('the skill points to the guide on testing, and promises no sign-in', () => {
  const text = skillOf('Acme', [{ path: '/test-your-integration', version: 'current' }]);
  expect(text).toContain('https://docs.example/test-your-integration.md');
  expect(text).not.toContain('sign-in');
});
