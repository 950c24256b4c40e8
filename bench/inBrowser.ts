import { chromium, type Browser } from '@playwright/test';
import { serveSite } from '../scripts/start/serveSite';
import { ensureChromium, quietFlags } from '../scripts/test/chromium';

export const viewport = { width: 1440, height: 900 };

export const hydrated = 'html[data-has-hydrated=true]';

/** Serves a finished build and opens Chromium, for as long as `work` takes. */
export async function inBrowser<Result>(
  buildDir: string,
  work: (browser: Browser, siteUrl: string) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: ensureChromium(), args: quietFlags });
  const site = await serveSite(buildDir);
  try {
    return await work(browser, site.url);
  } finally {
    await browser.close();
    await site.close();
  }
}
