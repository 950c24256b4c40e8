import { expect } from '../support/test';

/** The search dialog of a page, as a reader meets it. */
export function searchOf(page) {
  const dialog = page.getByRole('dialog', { name: 'Search' });
  const input = dialog.getByRole('combobox');
  return {
    dialog,
    input,
    button: page.getByRole('banner').getByRole('button', { name: 'Search', exact: true }),
    options: dialog.getByRole('option'),
    error: dialog.getByText('An error occurred during your search. Please try again.'),
    /** Opens the dialog, replaces the query and waits for whatever comes of it. */
    async find(query) {
      if (!(await dialog.isVisible())) await page.keyboard.press('ControlOrMeta+k');
      await input.fill(query);
      await expect(dialog.getByRole('status')).toContainText(/results?|Error/);
    },
    hrefs: () =>
      dialog.getByRole('option').evaluateAll((all) => all.map((a) => a.getAttribute('href'))),
  };
}

/** The element that the address names is on screen, and nothing sticky covers it. */
export async function expectLanded(page, anchor) {
  const target = page.locator(`[id="${anchor}"]`);
  await expect(page).toHaveURL((url) => decodeURIComponent(url.hash) === `#${anchor}`);
  await expect(target).toBeInViewport();
  const isUncovered = () =>
    target.evaluate((element) => {
      const { left, top } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + 12, top + 8));
    });
  await expect.poll(isUncovered).toBe(true);
}

/** A page of an index file, with one section for each title. */
export function indexedPage(path, title, sections, product = null) {
  const records = Object.entries(sections).map(([heading, text], position) => ({
    kind: 'section',
    title: heading,
    text,
    anchor: `part-${position}`,
    places: [0],
  }));
  return { path, title, product, version: 'current', places: [{ prefix: '', trail: [] }], records };
}

const loaves = [
  indexedPage('/coverage-explorer', 'Rye', {
    'Bake a loaf': 'Heat the oven.',
    'Slice a loaf': 'Let it cool.',
  }),
  indexedPage(
    '/',
    'Wheat',
    { Storage: 'Keep a loaf in <b>paper</b>. <img src=x onerror=alert(1)>' },
    'the-depot',
  ),
];

/** Answers every scope's index with these pages. */
export const serveIndex = (page, pages = loaves, release = '') =>
  page.route('**/search-index/*.json', (route) => route.fulfill({ json: { release, pages } }));
