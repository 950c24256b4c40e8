import type { Element, ElementContent } from 'hast';
import { selectAll } from 'hast-util-select';
import { childElements, classesOf, element, isTag, text, textOf } from '../../core/pages/html';

export const boldLine = (content: ElementContent[]): Element =>
  element('p', [element('strong', content)]);

/** Every panel of a code frame, each under the frame's title and its own label. */
export function labelledSamples(frame: Element): ElementContent[] {
  const [bar, ...panels] = childElements(frame);
  const caption = (bar && childElements(bar)[0]?.children) ?? [];
  const title = frame.properties.dataKind === 'request' ? caption.map(asCode) : caption;
  // An untitled fence is captioned with its language, which the fence states anyway.
  const isUntitled =
    frame.properties.dataKind === 'code' && frame.properties.dataSample !== textOf(bar).trim();
  if (isUntitled) return panels;
  return panels.flatMap((panel) => {
    if (!isTag(panel, 'pre')) return panel;
    const { dataLabel } = panel.properties;
    return [boldLine([...title, ...(dataLabel ? [text(` (${dataLabel})`)] : [])]), panel];
  });
}

/** As code, a path such as /secrets/{_id} needs no escapes. A link around it stays. */
function asCode(node: ElementContent): ElementContent {
  if (node.type !== 'element') return element('code', [node]);
  return { ...node, children: node.children.map(asCode) };
}

/** A quotation that opens with its kind, and its title if it has one. */
export function admonition(box: Element): Element {
  const [heading, ...content] = childElements(box);
  const prefix = 'theme-admonition-';
  const kind =
    classesOf(box)
      .find((name) => name.startsWith(prefix))
      ?.slice(prefix.length) ?? 'note';
  const title = textOf(heading).trim();
  const label = kind.charAt(0).toUpperCase() + kind.slice(1);
  const caption = title.toLowerCase() === kind ? label : `${label}: ${title}`;
  return element('blockquote', [boldLine([text(caption)]), ...content]);
}

/** Docusaurus's own tabs: each panel under its tab's name. */
export function labelledTabs(tabs: Element): ElementContent[] {
  const [names = [], panels = []] = childElements(tabs).map(childElements);
  return panels.flatMap((panel, index) => [boldLine([text(textOf(names[index]))]), panel]);
}

/** Sets a platform's name apart from the file names that caption its samples. */
export function platformPanel({ children: [name, ...content] }: Element): ElementContent[] {
  return [boldLine([text(`Platform: ${textOf(name)}`)]), ...content];
}

/** A numbered stage for each box; a stage's alternatives are a list within it. */
export function flowStages(flow: Element): Element {
  const stages = childElements(flow).map((stage) => {
    const boxes = childElements(stage).map((box) => {
      const [caption, note] = childElements(box);
      const label = caption?.children.filter((node) => isTag(node, 'strong')) ?? [];
      const meaning = note ? [text(': '), ...(note.tagName === 'p' ? note.children : [note])] : [];
      return element('li', [...label, ...meaning]);
    });
    const [first, second] = boxes;
    return first && !second ? first : element('li', [text('One of:'), element('ul', boxes)]);
  });
  return element('ol', stages);
}

export function definitions(list: Element): Element {
  const items: Element[] = [];
  for (const { tagName, children } of selectAll('dt, dd', list)) {
    if (tagName === 'dt') items.push(element('li', [element('strong', children)]));
    else items.at(-1)?.children.push(text(': '), ...children);
  }
  return element('ul', items);
}

/** A Markdown table has no caption, so it goes above. */
export function captionedTable(table: Element): Element[] {
  const caption = table.children.find((node) => isTag(node, 'caption'));
  return caption ? [boldLine(caption.children), table] : [table];
}

const blockTags = new Set(['blockquote', 'br', 'div', 'li', 'ol', 'p', 'ul']);

/** A Markdown table's cell cannot hold a line break. */
export function oneLineCell(cell: Element): Element {
  const inline = (node: ElementContent): ElementContent[] => {
    if (node.type !== 'element') return [node];
    if (node.tagName === 'pre') return [element('code', [text(textOf(node))])];
    return blockTags.has(node.tagName) ? [...node.children.flatMap(inline), text(' ')] : [node];
  };
  return { ...cell, children: cell.children.flatMap(inline) };
}
