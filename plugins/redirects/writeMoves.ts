import { writeFile } from '../../core/files/tree';
import { markdownPath } from '../../core/products/addresses';
import { movedAnchorsFile, type Redirects } from '../../core/redirects/movedAnchor';
import { isOutside, readRedirects, routeOf } from '../../core/redirects/readRedirects';

export function writeMoves(redirects: Redirects, outDir: string, siteUrl: string): void {
  const { pages, anchors } = readRedirects(redirects);
  writeFile(outDir, movedAnchorsFile, JSON.stringify(anchors));
  for (const { from, to } of pages) {
    const address = isOutside(to) ? to : siteUrl + markdownPath(routeOf(to));
    writeFile(outDir, markdownPath(from), `# Moved\n\nThis page is now at ${address}\n`);
  }
}
