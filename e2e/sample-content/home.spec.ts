import { site as settings } from '../../site.config';
import { expect, test, visit } from '../support/test';

const productLinks = (page) => page.getByRole('navigation', { name: 'Products' });

test('home has its title, hero, banner, cards and metadata', async ({ page }) => {
  await visit(page, '/');
  await expect(page).toHaveTitle('Home | Docs');
  await expect(page.locator('main')).toContainText(
    `Financial Connectivity Starts Here. Integrate, instrument, and extend ${settings.brand}'s products to grow deposits.`,
  );
  await expect(page.getByRole('link', { name: 'Read more' })).toHaveAttribute('target', '_blank');
  await expect(page.getByRole('link', { name: 'Explore coverage' })).toHaveAttribute(
    'href',
    '/coverage-explorer',
  );
  await expect(page.getByRole('link', { name: 'Console sign-up' })).toHaveAttribute(
    'href',
    `${settings.hosts.production.console}/signup`,
  );
  await expect(page.locator('meta[property="og:type"]')).toHaveAttribute('content', 'website');
  await expect(page.locator('meta[name=description]')).toHaveAttribute(
    'content',
    `Learn and explore our guides to see how to integrate ${settings.brand} into your product with ease`,
  );
  await expect(productLinks(page)).toBeHidden();
});
