import type { ElementContent } from 'hast';
import type { BlockContent, Link, Nodes, Root, Text } from 'mdast';
import rehypeRemark from 'rehype-remark';
import remarkGfm from 'remark-gfm';
import remarkStringify, { type Options } from 'remark-stringify';
import { unified } from 'unified';
import { element, parseShared } from '../../core/pages/html';
import { simplify, writtenTag } from './simplify';

type Handler = NonNullable<NonNullable<Options['handlers']>['text']>;

const isCompact = (item: Nodes): boolean =>
  'children' in item &&
  item.children.every(({ type }, index) => type === (index === 0 ? 'paragraph' : 'list'));

/** Escaping tries some fifty patterns, and a reference repeats most of its texts. */
const escaped = new Map<string, string>();

/** snake_case, addresses and URLs mean the same unescaped, and a reader may copy them. */
const text: Handler = ({ value }: Text, _parent, state, info) => {
  const within = state.stack.slice(state.stack.lastIndexOf('listItem') + 1);
  const key = `${within.join()}\0${info.before}\0${value}\0${info.after}`;
  const written =
    escaped.get(key) ??
    state.safe(value, info).replace(/(?<=[a-z\d])\\([_@:.&])(?=[a-z\d/])(?!\w+;)/gi, '$1');
  escaped.set(key, written);
  return written;
};

/** The usual handler puts a backslash before each & of a query. */
const link: Handler = (node: Link, _parent, state, info) => {
  const exit = state.enter('label');
  const label = state.containerPhrasing(node, { ...info, before: '[', after: ']' });
  exit();
  return `[${label}](${linkTarget(node.url)})`;
};

export function linkTarget(url: string): string {
  return url.replace(/[ ()<>|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

const style: Options = {
  bullet: '-',
  rule: '-',
  // Blank lines only where a list item holds more than a line and a nested list.
  join: [
    (left, right, parent) => {
      if (parent.type === 'list') return isCompact(left) ? 0 : 1;
      if (parent.type !== 'listItem') return undefined;
      return left.type === 'paragraph' && right.type === 'list' && !right.ordered ? 0 : 1;
    },
  ],
  // Without `peek`, each node is written a second time for its neighbour to see its first character.
  handlers: {
    text: Object.assign(text, { peek: ({ value }: Text) => value.charAt(0) }),
    link: Object.assign(link, { peek: () => '[' }),
  },
};

const writer = unified()
  .use(rehypeRemark, {
    handlers: {
      [writtenTag]: (_state, { properties }) => ({ type: 'html', value: String(properties.value) }),
    },
  })
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, style);

export const toMarkdown = (children: BlockContent[]): string =>
  writer.stringify({ type: 'root', children });

export const fromHtml = (children: ElementContent[]): BlockContent[] =>
  (writer.runSync({ type: 'root', children }) as Root).children as BlockContent[];

const descriptions = new Map<string, BlockContent[]>();

/** A description, which many fields may share. Its nodes must stay unchanged. */
export function proseCopy(html: string, url: string): BlockContent[] {
  const key = / (href|src)="(?!https?:)/.test(html) ? `${url} ${html}` : html;
  const blocks =
    descriptions.get(key) ?? fromHtml([element('div', simplify(parseShared(html), url))]);
  descriptions.set(key, blocks);
  return blocks;
}
