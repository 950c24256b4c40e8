import type { RecordKind } from '../../core/search/records';
import { hasClass, isInline, isLeftOut, rawText, textOf, type HtmlNode } from './readArticle';

/** One heading, field or listed value as it stands on a page, with the text that belongs to it. */
export interface Passage {
  kind: RecordKind;
  title: string;
  anchor: string;
  /** The anchor of the part of an entry that a field stands in. */
  under: string;
  trail: string[];
  text: string;
  code: string[];
  route?: string;
  alias?: string;
  platforms?: string[];
}

/** What holds inside an element and ends with it. */
interface Context {
  /** Takes the text instead of the current section. */
  owner?: Passage;
  fieldPath?: string;
  entry?: Record<string, string>;
  platforms?: string[];
}

/** Labels that every field carries, and marks that mean nothing outside their table. */
const isLabel = (node: HtmlNode): boolean =>
  ['field-name', 'field-type', 'field-required', 'field-optional', 'choice-heading'].some((name) =>
    hasClass(node, name),
  ) || node.attribs?.['data-support'] !== undefined;

/** Cuts an article at its headings, fields and listed values. The first passage is the page's own. */
export function readPassages(article: HtmlNode): Passage[] {
  const passages: Passage[] = [];
  const add = (start: Pick<Passage, 'kind' | 'title'> & Partial<Passage>): Passage => {
    const passage = { anchor: '', under: '', trail: [], ...start, text: '', code: [] };
    passages.push(passage);
    return passage;
  };
  const page = add({ kind: 'page', title: '' });
  let section = page;
  let headings: { level: number; title: string }[] = [];
  /** "Request body", "Errors" and the like. */
  let part: { anchor: string; title: string } | undefined;
  const trail = (): string[] => [...headings, ...(part ? [part] : [])].map(({ title }) => title);

  function startSection(node: HtmlNode, level: number, { entry, platforms }: Context): void {
    const [title, anchor] = [textOf(node), node.attribs?.id ?? section.anchor];
    part = entry && level > 3 ? { anchor, title } : undefined;
    if (part) return;
    headings = headings.filter((heading) => heading.level < level);
    const kind = (entry?.['data-entry'] as RecordKind | undefined) ?? 'section';
    const alias = kind === 'operation' ? entry?.['data-name'] : undefined;
    section = add({ kind, title, anchor, trail: trail(), alias, platforms });
    headings.push({ level, title });
  }

  function readField(node: HtmlNode, context: Context): void {
    const name = textOf(node.children?.find((child) => hasClass(child, 'field-name')));
    const { fieldPath: parent, platforms } = context;
    // One of several shapes is no step in a path.
    const isOption = hasClass(node, 'field-option');
    const title = parent ? `${parent}${isOption ? ': ' : '.'}${name}` : name;
    const anchor = node.attribs?.id;
    const owner = add({
      kind: 'field',
      title,
      anchor,
      under: part?.anchor,
      trail: trail(),
      platforms,
    });
    readChildren(node, { ...context, owner, fieldPath: isOption ? parent : title });
  }

  function readResponse(node: HtmlNode, context: Context): void {
    const title = textOf(node.children?.find(({ name }) => name === 'summary'));
    const anchor = node.attribs?.id ?? '';
    const before = part;
    part = undefined;
    const owner = add({ kind: 'value', title, anchor, under: section.anchor, trail: trail() });
    part = { anchor, title };
    readChildren(node, { ...context, owner });
    part = before;
  }

  /** A table row that begins with code explains that one value: an error code, a state. */
  function readValueRow(row: HtmlNode, context: Context): boolean {
    const [first, ...rest] =
      row.children?.filter(({ name }) => name === 'td' || name === 'th') ?? [];
    const title = textOf(first);
    const code = first?.children?.find(({ name }) => name === 'code');
    if (context.owner?.kind === 'field' || !title || textOf(code) !== title) return false;
    const { platforms } = context;
    const owner = add({ kind: 'value', title, anchor: section.anchor, trail: trail(), platforms });
    rest.forEach((cell) => read(cell, { ...context, owner }));
    return true;
  }

  function readChildren(node: HtmlNode, context: Context): void {
    node.children?.forEach((child) => read(child, context));
  }

  function read(node: HtmlNode, context: Context): void {
    const { name = '', attribs = {} } = node;
    const owner = context.owner ?? section;
    const level = Number(/^h([1-6])$/.exec(name)?.[1]);

    if (node.type === 'text') owner.text += node.data;
    else if (isLeftOut(node) || isLabel(node)) return;
    else if (name === 'summary' && (context.owner || context.entry)) return;
    else if (level === 1 && !page.title) page.title = textOf(node);
    else if (level && attribs.id && !['field', 'value'].includes(owner.kind)) {
      startSection(node, level, context);
      // The rest of a platform's tab belongs to the heading inside it.
      delete context.owner;
    } else if (name === 'pre') owner.code.push(rawText(node));
    else if (hasClass(node, 'code-title')) owner.code.push(textOf(node));
    else if (hasClass(node, 'entry-route')) {
      if (section.kind === 'operation') section.route = textOf(node).replace(/ deprecated$/, '');
      else section.text += `${textOf(node).replace(/^\S+/, '')}. `;
    } else if (hasClass(node, 'field') && attribs.id) readField(node, context);
    else if (name === 'details' && hasClass(node, 'response')) readResponse(node, context);
    else if (name === 'tr' && readValueRow(node, context)) return;
    else if (attribs['data-entry']) readChildren(node, { ...context, entry: attribs });
    else if (attribs['data-for-platform']) {
      const platforms = attribs['data-for-platform'].split(' ');
      const title = section.title || page.title;
      const tab = add({ ...section, kind: 'section', title, platforms });
      readChildren(node, { ...context, platforms, owner: tab });
    } else {
      const gap = isInline(node) && !hasClass(node, 'label') ? '' : ' ';
      owner.text += gap;
      readChildren(node, context);
      owner.text += gap;
    }
  }

  readChildren(article, {});
  return passages;
}
