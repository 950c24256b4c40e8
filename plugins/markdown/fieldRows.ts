import type { Element, ElementContent } from 'hast';
import { childElements, element, hasClass, isTag, text, textOf } from './elements';

const traits = ['field-type', 'field-required', 'field-optional', 'label'];

/** One field of a reference as "`name` (type, required): description. Limits." over its children. */
export function fieldRow(row: Element): Element {
  const [name, ...parts] = childElements(row);
  const isTrait = (part: Element): boolean => traits.some((trait) => hasClass(part, trait));
  const rest = parts.filter((part) => !isTrait(part));
  const firstBlock = rest.findIndex((part) => !isTag(part, 'p'));
  const blocks = firstBlock < 0 ? [] : rest.splice(firstBlock);
  const line = [
    element(hasClass(row, 'field-option') ? 'strong' : 'code', [text(textOf(name))]),
    text(` (${parts.filter(isTrait).map(textOf).join(', ')})`),
    ...rest.flatMap(({ children }, index) => [text(index === 0 ? ': ' : ' '), ...children]),
  ];
  return element('li', [element('p', line), ...blocks]);
}

/** On the page, spacing and colour part a field's limits and values. Here punctuation must. */
export function factsLine({ children }: Element): Element {
  const punctuated = children.map((node, index): ElementContent => {
    if (node.type !== 'text') return node;
    const isBetweenValues = node.value.trim() === '' && isTag(children[index - 1], 'code');
    return text(isBetweenValues ? ', ' : node.value.replace(/^ · /, '. '));
  });
  return element('p', [...punctuated, text('.')]);
}

/** Nesting shows a field's children, so only a fold of allowed values keeps its caption. */
export function openFold(fold: Element): ElementContent[] {
  const [summary, ...content] = childElements(fold);
  const listsValues = content.length === 1 && textOf(summary).startsWith('Allowed values');
  return listsValues ? [element('p', [text('Allowed values:')]), ...content] : content;
}

export function describedValues(list: Element): Element {
  const items = childElements(list).map((item) => {
    const [value = text(''), description] = childElements(item);
    if (description?.tagName !== 'p') return item;
    return element('li', [value, text(': '), ...description.children]);
  });
  return element('ul', items);
}
