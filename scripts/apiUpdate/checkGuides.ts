import path from 'node:path';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { readText } from '../../core/files/readText';
import { withoutSamples } from '../../core/pages/files/sourceFiles';
import { sourcePages } from '../../core/pages/files/sourcePages';
import { InputError } from '../../core/problems/InputError';
import { scopeOfFile } from '../../core/products/folders';
import { currentVersion } from '../../core/products/scope';
import { fillTokens } from '../../core/settings/fillTokens';
import type { Portal, ProductSettings } from '../../core/settings/portal';
import { readProps } from '../../plugins/blocks/readProps';
import { blocks } from '../../plugins/blocks/registry';
import { renderBlock } from '../../plugins/blocks/renderBlock';

/** A current page or partial, by its path from the project root. */
export interface Guide {
  file: string;
  text: string;
}

export function listGuides(portal: Portal): Guide[] {
  return [...new Set(sourcePages(portal).flatMap(({ files }) => files))]
    .filter((file) => scopeOfFile(portal.products, file).version === currentVersion)
    .map((file) => ({ file, text: readText(path.join(portal.dir, file)) }));
}

/** What the build would say of each block that does not fit the portal's contracts. */
export async function brokenBlocks(portal: Portal, guides: Guide[]): Promise<string[]> {
  const problems: string[] = [];
  for (const { file, text } of guides) {
    const page = {
      file: path.join(portal.dir, file),
      portal,
      baseUrl: '/',
      dependOn: () => undefined,
    };
    for (const { index, 1: name = '' } of withoutSamples(text).matchAll(/<([A-Z]\w*)/g)) {
      const element =
        Object.hasOwn(blocks, name) && elementAt(fillTokens(text.slice(index), portal, file));
      // A whole reference takes long, and has nothing to ask of its contract.
      if (!element || (name.endsWith('Reference') && element.attributes.length === 0)) continue;
      try {
        await renderBlock(
          { name, props: readProps(element), line: text.slice(0, index).split('\n').length },
          page,
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(error.message);
      }
    }
  }
  return problems;
}

const mdx = unified().use(remarkParse).use(remarkMdx);

/** Only the element is parsed, because a whole page may use syntax that is Docusaurus's own. */
function elementAt(text: string): MdxJsxFlowElement | undefined {
  for (const { index } of text.matchAll(/\/>/g)) {
    try {
      const [node] = mdx.parse(text.slice(0, index + '/>'.length)).children;
      return node?.type === 'mdxJsxFlowElement' ? node : undefined;
    } catch {
      // That "/>" stood inside a prop.
    }
  }
  return undefined;
}

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Each line that links to one of these addresses, or to a field inside it. */
export function linksTo(addresses: string[], guides: Guide[]): string[] {
  return linesWith(addresses, guides, (address) => {
    const [route = '', anchor] = address.split('#');
    const page = escaped(path.posix.basename(route));
    return anchor ? `${page}(\\.mdx?)?#${escaped(anchor)}(?!\\w)` : `/${page}(?![\\w-])`;
  });
}

/** Each line of the product's own and shared pages that has one of these names. */
export function mentionsOf(
  names: string[],
  guides: Guide[],
  portal: Portal,
  { id }: ProductSettings,
): string[] {
  const own = guides.filter(
    ({ file }) => (scopeOfFile(portal.products, file).product?.id ?? id) === id,
  );
  return linesWith(names, own, (name) =>
    // A plain word such as "status" counts only where it is written as code.
    /^[a-z]+$/i.test(name) && !/.[A-Z]/.test(name)
      ? `(?<=[\`"']|\\S\\.)${name}(?![\\w -])|(?<=\\w\\.)${name}\\b`
      : `(?<![\\w-])${escaped(name)}(?![\\w-])`,
  );
}

function linesWith(
  things: string[],
  guides: Guide[],
  patternOf: (thing: string) => string,
): string[] {
  const patterns = things.map((thing) => [thing, new RegExp(patternOf(thing))] as const);
  return guides.flatMap(({ file, text }) =>
    text.split('\n').flatMap((line, index) => {
      const found = patterns.filter(([, pattern]) => pattern.test(line)).map(([thing]) => thing);
      return found.length > 0 ? [`${file}:${index + 1}: ${found.join(', ')}`] : [];
    }),
  );
}
