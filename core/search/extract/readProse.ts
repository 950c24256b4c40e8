import type { Element, ElementContent } from 'hast';
import { select } from 'hast-util-select';
import type { Reference } from '../../openapi/reference/model';
import { childElements, classesOf } from '../../pages/html';
import { tidy, type Context, type Passages } from './Passages';

const inline = new Set('a abbr b code em i kbd mark s span strong sub sup time wbr'.split(' '));
const neverText = new Set('button script select style svg template'.split(' '));

function isLeftOut({ tagName, properties }: Element): boolean {
  return neverText.has(tagName) || 'dataChrome' in properties || properties.dataSearch === 'off';
}

function rawText(node: ElementContent | undefined): string {
  if (node?.type === 'text') return node.value;
  return node?.type === 'element' && !isLeftOut(node) ? node.children.map(rawText).join('') : '';
}

/** Cuts HTML at its headings and listed values. A block that has a model goes to `readModel`. */
export function readProse(
  nodes: ElementContent[],
  passages: Passages,
  outer: Context,
  readModel?: (model: Reference, passages: Passages, context: Context) => void,
): void {
  const { page } = passages;
  const readAll = (all: ElementContent[], context: Context): void =>
    all.forEach((node) => read(node, context));

  /** A table row that begins with code explains that one value, such as an error code. */
  function readValueRow(row: Element, context: Context): boolean {
    const [first, ...rest] = childElements(row);
    const title = tidy(rawText(first));
    const code = first && select('code', first);
    if (context.owner?.kind === 'field' || !title || tidy(rawText(code)) !== title) return false;
    const anchor = String(row.properties.id ?? passages.section.anchor);
    const owner = passages.add({ kind: 'value', title, anchor }, context);
    readAll(rest, { ...context, owner });
    return true;
  }

  function read(node: ElementContent, context: Context): void {
    const owner = passages.ownerIn(context);
    if (node.type === 'text') owner.text += node.value;
    if (node.type !== 'element' || isLeftOut(node)) return;
    const { tagName, properties, children, data } = node;
    const level = Number(/^h([1-6])$/.exec(tagName)?.[1]);

    if (data?.model) readModel?.(data.model, passages, context);
    else if (tagName === 'summary' && context.owner) return;
    else if (level === 1 && !page.title) page.title = tidy(rawText(node));
    else if (level && properties.id && owner.kind !== 'value') {
      const anchor = String(properties.id);
      passages.startSection(level, { kind: 'section', title: rawText(node), anchor }, context);
      // The rest of a platform's tab belongs to the heading inside it.
      delete context.owner;
    } else if (tagName === 'pre') owner.code.push(rawText(node));
    else if (classesOf(node).includes('code-title')) owner.code.push(tidy(rawText(node)));
    else if (tagName === 'tr' && readValueRow(node, context)) return;
    else if (properties.dataForPlatform) {
      const platforms = String(properties.dataForPlatform).split(' ');
      const title = passages.section.title || page.title;
      const tab = passages.add({ ...passages.section, kind: 'section', title, platforms }, context);
      readAll(children, { ...context, platforms, owner: tab });
    } else {
      const gap = inline.has(tagName) && !classesOf(node).includes('label') ? '' : ' ';
      owner.text += gap;
      readAll(children, context);
      owner.text += gap;
    }
  }

  readAll(nodes, outer);
}
