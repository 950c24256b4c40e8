import type { Element, ElementContent } from 'hast';
import type { Reference } from '../../core/openapi/reference/model';
import { classesOf, element, text } from '../../core/pages/html';
import {
  admonition,
  boldLine,
  captionedTable,
  definitions,
  flowStages,
  labelledSamples,
  labelledTabs,
  oneLineCell,
  platformPanel,
} from './prose';

type Rule = (node: Element) => ElementContent | ElementContent[];

const drop: Rule = () => [];

/** Each rule sees an element whose children are simplified already. */
const byClass = new Map<string, Rule>(
  Object.entries({
    'hash-link': drop,
    // A button stands apart by its margins, which text does not have.
    action: (link: Element) => [text(' '), link],
    code: labelledSamples,
    flow: flowStages,
    'theme-admonition': admonition,
    'tabs-container': labelledTabs,
  }),
);

const byTag = new Map<string, Rule>(
  Object.entries({
    ...Object.fromEntries(
      ['button', 'select', 'script', 'style', 'svg', 'wbr'].map((tag) => [tag, drop]),
    ),
    figcaption: ({ children }) => boldLine(children),
    dl: definitions,
    table: captionedTable,
    td: oneLineCell,
    th: oneLineCell,
  }),
);

/** An element whose `value` is Markdown already. */
export const writtenTag = 'written-markdown';

export const absoluteUrl = (address: string, pageUrl: string): string =>
  URL.canParse(address, pageUrl) ? new URL(address, pageUrl).href : address;

/** Turns a page's markup into the plain HTML that Markdown can say, with absolute links. */
export function simplify(
  nodes: ElementContent[],
  pageUrl: string,
  write?: (model: Reference) => string,
): ElementContent[] {
  return nodes.flatMap((given) => {
    // Search reads the same tree, so each node is copied.
    if (given.type !== 'element') return given.type === 'text' ? text(given.value) : [];
    if (given.data?.model)
      return element(writtenTag, [], { value: write?.(given.data.model).trimEnd() });
    const properties = { ...given.properties };
    if ('dataChrome' in properties || properties.ariaHidden === 'true') return [];
    for (const name of ['href', 'src']) {
      const address = properties[name];
      if (typeof address === 'string') properties[name] = absoluteUrl(address, pageUrl);
    }
    const node = element(given.tagName, simplify(given.children, pageUrl, write), properties);
    if ('dataForPlatform' in properties) return platformPanel(node);
    const rule = classesOf(node)
      .map((name) => byClass.get(name))
      .find(Boolean);
    return (rule ?? byTag.get(node.tagName))?.(node) ?? node;
  });
}
