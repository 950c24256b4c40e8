import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listFiles } from '../../core/files/tree';
import { readYaml, stringifyYaml } from '../../core/openapi/files/yaml';
import { inBrowser } from '../inBrowser';
import { median } from '../report';

const address = 'http://localhost:3917/guides/introduction';
const patience = { timeout: 180_000 };

/** The seconds from saving a file to seeing the change, in a portal that `init` made. */
export async function editTimes(dir: string): Promise<{ page: number; contract: number }> {
  const [pageFile, contractFile] = [
    path.join(dir, 'docs/guides/introduction.mdx'),
    path.join(dir, 'openapi', listFiles(path.join(dir, 'openapi'))[0] ?? ''),
  ];
  const source = readFileSync(pageFile, 'utf8');
  const contract = readYaml(readFileSync(contractFile, 'utf8'), contractFile, []) as {
    info: object;
  };
  const edits = {
    page: (word: string) => [pageFile, `${source}\n${word}\n`] as const,
    contract: (word: string) =>
      [
        contractFile,
        stringifyYaml({ ...contract, info: { ...contract.info, description: word } }),
      ] as const,
  };
  const server = spawn(
    process.execPath,
    ['.portal/run.mjs', 'dev', '--port', new URL(address).port],
    { cwd: dir, stdio: 'ignore' },
  );
  const taken = { page: [] as number[], contract: [] as number[] };
  try {
    await inBrowser(dir, async (browser) => {
      const page = await browser.newPage();
      for (
        let tries = 0;
        tries < 180 && !(await page.goto(address, patience).catch(() => null));
        tries++
      )
        await sleep(1000);
      await page.locator('article').waitFor(patience);
      for (let round = 0; round < 5; round++) {
        for (const kind of ['page', 'contract'] as const) {
          const word = `${kind}edit${round}`;
          const [file, text] = edits[kind](word);
          // The last edit's work must be over.
          await sleep(3000);
          const start = performance.now();
          writeFileSync(file, text);
          await page.waitForFunction(
            `document.querySelector('article')?.textContent.includes('${word}')`,
            null,
            patience,
          );
          taken[kind].push((performance.now() - start) / 1000);
        }
      }
    });
  } finally {
    server.kill();
  }
  return { page: median(taken.page), contract: median(taken.contract) };
}
