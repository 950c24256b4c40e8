import type { Element, ElementContent } from 'hast';
import { boldLine, classesOf, text } from './elements';
import {
  admonition,
  captionedTable,
  definitions,
  flowStages,
  labelledTabs,
  oneLineCell,
  platformPanel,
} from './prose';
import { fieldsBeforeSamples, labelledSamples, otherResponse, routeLine } from './entries';
import { describedValues, factsLine, fieldRow, openFold } from './fieldRows';

type Rule = (node: Element) => ElementContent | ElementContent[];

const drop: Rule = () => [];
const unwrap: Rule = ({ children }) => children;

/** Each rule sees an element whose children are simplified already. */
const byClass = new Map<string, Rule>(
  Object.entries({
    'hash-link': drop,
    'heading-link': unwrap,
    // A button stands apart by its margins, which text does not have.
    action: (link: Element) => [text(' '), link],
    field: fieldRow,
    'field-facts': factsLine,
    'field-values': describedValues,
    fold: openFold,
    response: otherResponse,
    entry: fieldsBeforeSamples,
    'entry-route': routeLine,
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

/** Turns a page's markup into the plain HTML that Markdown can say, with absolute links. */
export function simplify(nodes: ElementContent[], pageUrl: string): ElementContent[] {
  return nodes.flatMap((node) => {
    // The converter copies the whole tree, positions included.
    delete node.position;
    if (node.type !== 'element') return node.type === 'text' ? node : [];
    const { properties } = node;
    if ('dataChrome' in properties || properties.ariaHidden === 'true') return [];
    for (const name of ['href', 'src']) {
      const address = properties[name];
      if (typeof address === 'string' && URL.canParse(address, pageUrl)) {
        properties[name] = new URL(address, pageUrl).href;
      }
    }
    node.children = simplify(node.children, pageUrl);
    if ('dataForPlatform' in properties) return platformPanel(node);
    const rule = classesOf(node)
      .map((name) => byClass.get(name))
      .find(Boolean);
    return (rule ?? byTag.get(node.tagName))?.(node) ?? node;
  });
}
