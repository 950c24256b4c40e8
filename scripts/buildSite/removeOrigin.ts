import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../core/files/tree';
import { noOrigin } from '../../core/settings/readAddress';

/** Makes each link of a site that has no address start at the root of whichever host serves it. */
export function removeOrigin(dir: string): void {
  const names = listFiles(dir).filter((name) => {
    const file = path.join(dir, name);
    const bytes = readFileSync(file);
    if (!bytes.includes(noOrigin)) return false;
    writeFileSync(file, bytes.toString().replaceAll(noOrigin, ''));
    return true;
  });
  if (names.length === 0) return;
  console.log(
    'The site was built with no address. Set SITE_URL to the address that it is published at. That adds a sitemap, whole addresses in canonical links, feeds and llms.txt, and an mcp.mjs that needs no --site.',
  );
}
