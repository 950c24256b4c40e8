import { InputError } from '../../core/problems/InputError';

/** Each route with its anchors. */
export type Routes = Map<string, Set<string>>;

export const listName = 'published-routes.txt';

const preface = `// Every published route and anchor. Written by \`npm run routes\`; see manual/deploying.md.
// A word that begins with "-" continues the first word of its line. A first word continues the
// line that it is indented under.
`;

/** One line for each anchor that others begin with, so a new field changes one line. */
export function formatRoutes(routes: Routes): string {
  const sections = [...routes.keys()].sort().map((route) => {
    const children = childrenOf(routes.get(route) ?? new Set());
    const lines = (anchor: string, word: string, depth: number): string[] => {
      const own = children.get(anchor) ?? [];
      const ending = (child: string): string => child.slice(anchor.length);
      const leaves = own.filter((child) => !children.has(child)).map(ending);
      return [
        '  '.repeat(depth) + [word, ...leaves].join(' '),
        ...own
          .filter((child) => children.has(child))
          .flatMap((child) => lines(child, ending(child), depth + 1)),
      ];
    };
    const anchors = (children.get('') ?? []).flatMap((anchor) => lines(anchor, `#${anchor}`, 1));
    return [route, ...anchors].join('\n');
  });
  return `${preface}\n${sections.join('\n')}\n`;
}

/** An anchor's parent is the longest other anchor that it continues with a hyphen, or ''. */
function childrenOf(anchors: Set<string>): Map<string, string[]> {
  const children = new Map<string, string[]>();
  for (const anchor of [...anchors].sort()) {
    let parent = anchor;
    do parent = parent.slice(0, Math.max(0, parent.lastIndexOf('-')));
    while (parent && !anchors.has(parent));
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push(anchor);
  }
  return children;
}

export function parseRoutes(text: string): Routes {
  const routes: Routes = new Map();
  let anchors: Set<string> | undefined;
  let above: { indent: number; anchor: string }[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const content = line.trim();
    if (content === '' || content.startsWith('//')) continue;
    if (content.startsWith('/')) {
      anchors = routes.get(content) ?? new Set();
      routes.set(content, anchors);
      above = [];
      continue;
    }
    const [first = '', ...endings] = content.split(/\s+/);
    const indent = line.indexOf(first);
    above = first.startsWith('#') ? [] : above.filter((outer) => outer.indent < indent);
    const parent = above.at(-1)?.anchor;
    const anchor = first.startsWith('#') ? first.slice(1) : parent && parent + first;
    if (!anchors || !anchor || !/^[#-]/.test(first) || endings.some((word) => word[0] !== '-')) {
      throw new InputError(
        `${listName}:${index + 1}: "${content.slice(0, 60)}" is neither a /route nor an anchor under one. Restore the file from git and run npm run routes.`,
      );
    }
    for (const ending of ['', ...endings]) anchors.add(anchor + ending);
    above.push({ indent, anchor });
  }
  return routes;
}
