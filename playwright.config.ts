import { defineConfig } from '@playwright/test';
import { findChromium, quietFlags } from './scripts/test/chromium';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '.e2e/results',
  globalSetup: './e2e/support/globalSetup.ts',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium(), args: quietFlags },
  },
});
