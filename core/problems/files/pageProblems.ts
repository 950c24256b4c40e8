import { displayPath } from '../../files/displayPath';
import { readText } from '../../files/readText';
import { reportProblem } from '../collectProblems';

/** The bundler must not cache these, or the next build would pass with the mistake still there. */
export const faultyPages = new Set<string>();

/** The source of each page, by its address. */
export const pageFiles = new Map<string, string>();

export function reportInPage(file: string, line: number | undefined, message: string): void {
  reportProblem(`${displayPath(file)}${line ? `:${line}` : ''}: ${message}`);
  faultyPages.add(file);
}

/** Docusaurus names a broken link's page by its address. This finds the file and the line. */
export function locateBrokenLinks(report: string): string[] {
  const pages = [...report.matchAll(/Broken (\w+) on source page path = (.*):((?:\n +-> .*)+)/g)];
  if (pages.length === 0) return [report];
  return pages.flatMap(([, kind, page = '', links = '']) =>
    [...links.matchAll(/linking to (.*?)(?: \(resolved as: .*)?$/gm)].map(([, link = '']) => {
      const file = pageFiles.get(page);
      const place = file ? displayPath(file) + lineOf(link, file) : page;
      return `${place}: the link ${link} leads to no ${kind === 'anchor' ? 'anchor' : 'page'}.`;
    }),
  );
}

/** A link to a file has become an address by now, so its anchor or its last word has to do. */
function lineOf(link: string, file: string): string {
  const lines = readText(file).split('\n');
  const parts = [link, /#.+/.exec(link)?.[0], /\/[^/#?]+(?=$|[#?])/.exec(link)?.[0]];
  for (const part of parts.flatMap((one) => one ?? [])) {
    const holds = (line: string): boolean =>
      line
        .split(part)
        .slice(1)
        .some((rest) => !/^[\w/-]/.test(rest));
    if (lines.some(holds)) return `:${lines.findIndex(holds) + 1}`;
  }
  return '';
}
