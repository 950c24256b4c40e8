import type { Link, Nodes, Text } from 'mdast';
import type { Options } from 'remark-stringify';

type Handler = NonNullable<NonNullable<Options['handlers']>['text']>;

const isCompact = (item: Nodes): boolean =>
  'children' in item &&
  item.children.every(({ type }, index) => type === (index === 0 ? 'paragraph' : 'list'));

/** snake_case, addresses and URLs mean the same unescaped, and a reader may copy them. */
const text: Handler = (node: Text, _parent, state, info) =>
  state.safe(node.value, info).replace(/(?<=[a-z\d])\\([_@:.&])(?=[a-z\d/])(?!\w+;)/gi, '$1');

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

export const markdownStyle: Options = {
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
  handlers: { text, link },
};
