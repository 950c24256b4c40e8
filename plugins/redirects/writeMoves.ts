import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { markdownPath } from '../../core/products/addresses';
import { movedAnchorsFile, type Redirects } from '../../core/redirects/movedAnchor';
import { isOutside, readRedirects, routeOf } from '../../core/redirects/readRedirects';

export function writeMoves(redirects: Redirects, outDir: string, siteUrl: string): void {
  const { pages, anchors } = readRedirects(redirects);
  writeFileSync(path.join(outDir, movedAnchorsFile), JSON.stringify(anchors));
  for (const { from, to } of pages) {
    const file = path.join(outDir, markdownPath(from));
    const address = isOutside(to) ? to : siteUrl + markdownPath(routeOf(to));
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, `# Moved\n\nThis page is now at ${address}\n`);
  }
}
