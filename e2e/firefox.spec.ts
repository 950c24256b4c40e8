import puppeteer from 'puppeteer-core';
import { findOnPath } from '../scripts/test/chromium';
import { expectOnScreen, settled } from './place/place';
import { expect, test } from './support/fixtureSite';

const executablePath = findOnPath('firefox-esr', 'firefox');

test('in Firefox: an anchor, search, Back with and without the page cache, copy and Run', async ({
  site,
}) => {
  test.skip(!executablePath, 'Firefox is not installed');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { 'dom.events.testing.asyncClipboard': true },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    const topOf = (selector) =>
      page.$eval(selector, (one) => Math.round(one.getBoundingClientRect().top));
    const textOf = (selector) =>
      page.evaluate((one) => document.querySelector(one)?.textContent, selector);

    await page.goto(`${site.url}/reference/api#cake__get-cake`);
    await page.waitForSelector('html[data-has-hydrated="true"]');
    await expect.poll(() => topOf('#cake__get-cake')).toBeCloseTo(220, -0.7);

    await page.click('[data-name=getCake] summary');
    await page.evaluate(() => scrollBy({ top: 300, behavior: 'instant' }));
    const place = await settled(page);
    await page.keyboard.down('Control');
    await page.keyboard.press('k');
    await page.keyboard.up('Control');
    await page.waitForSelector('dialog[open] input');
    await page.keyboard.type('steam');
    await page.waitForSelector('[role=option][href$="#steam"]');
    await page.keyboard.press('Enter');
    await expect.poll(() => textOf('h1')).toBe('Ovens');
    await page.evaluate(() => history.back());
    await expectOnScreen(page, place);

    await page.goto(`${site.url}/depot`);
    await page.evaluate(() => history.back());
    await expectOnScreen(page, place);

    await page.locator('[data-name=getCake] [data-kind=request] [data-copy]').click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('/cakes/cake-1');
    await page.locator('[data-name=getCake] [data-run]').click();
    await expect.poll(() => textOf('.run-answer')).toMatch(/200.*First cake/s);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
