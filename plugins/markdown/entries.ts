import type { Element, ElementContent } from 'hast';
import { boldLine, childElements, element, hasClass, isTag, text, textOf } from './elements';

/** Samples stand beside the fields on the page. In one column they read best last, under a heading. */
export function fieldsBeforeSamples(entry: Element): ElementContent[] {
  const parts = childElements(entry);
  const samples = parts.filter((part) => hasClass(part, 'entry-samples') && textOf(part));
  const heading = samples.length > 0 ? [element('h4', [text('Examples')])] : [];
  return [...parts.filter((part) => !samples.includes(part)), ...heading, ...samples];
}

/** "`POST /path` (deprecated)" for an operation, "`POST` summary" for an event. */
export function routeLine({ children: [method, ...rest] }: Element): Element {
  const path = rest.find((node) => isTag(node, 'code'));
  const remarks = rest
    .filter((node) => node !== path)
    .map((node) => (hasClass(node, 'label') ? text(`(${textOf(node)})`) : node));
  const route = `${textOf(method)} ${textOf(path)}`.trim();
  return element('p', [element('code', [text(route)]), ...remarks]);
}

export function otherResponse(fold: Element): ElementContent[] {
  const [summary, ...content] = childElements(fold);
  return [element('h5', [text(textOf(summary))]), ...content];
}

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
    const { dataLabel } = panel.properties;
    return [boldLine([...title, ...(dataLabel ? [text(` (${dataLabel})`)] : [])]), panel];
  });
}

/** As code, a path such as /secrets/{_id} needs no escapes. A link around it stays. */
function asCode(node: ElementContent): ElementContent {
  if (node.type !== 'element') return element('code', [node]);
  return { ...node, children: node.children.map(asCode) };
}
