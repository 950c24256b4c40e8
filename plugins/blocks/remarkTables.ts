import type { Nodes, Root, Table } from 'mdast';
import { visit } from 'unist-util-visit';
import { anchorPart, Anchors, kebab } from '../../core/openapi/contract/anchors';

/**
 * Gives an anchor to each table row that begins with code, so that search can land on it:
 * `errors--42901` under the heading "Errors". Cells get the name of their column, which a phone
 * shows when it stacks them.
 */
export function remarkTables() {
  return (root: Root): void => {
    const anchors = new Anchors();
    let heading = 'table';
    visit(root, (node) => {
      if (node.type === 'heading') {
        const title = textOf(node);
        heading = /\{(?:\/\*\s*)?#([^\s*}]+)/.exec(title)?.[1] ?? (kebab(title) || 'table');
      } else if (node.type === 'table') {
        nameCells(node);
        anchorRows(node, anchors.claim(heading));
      } else if (node.type === 'mdxJsxFlowElement' && node.name === 'EnumTable') {
        if (node.attributes.some((given) => 'name' in given && given.name === 'id')) return;
        node.attributes.push({
          type: 'mdxJsxAttribute',
          name: 'id',
          value: anchors.claim(heading),
        });
      }
    });
  };
}

/** Hands out the anchors of one table's rows. */
export function rowAnchors(table: string): (value: string) => string {
  const anchors = new Anchors();
  return (value) => anchors.claim(`${table}--${anchorPart(value)}`);
}

function anchorRows({ children: [, ...rows] }: Table, table: string): void {
  const anchorOf = rowAnchors(table);
  for (const row of rows) {
    const [first] = row.children;
    let [only, ...more] = first?.children ?? [];
    if (only?.type === 'link' && more.length === 0) [only, ...more] = only.children;
    if (only?.type !== 'inlineCode' || more.length > 0) continue;
    row.data = { ...row.data, hProperties: { id: anchorOf(only.value) } };
  }
}

/** With two columns, a value above its meaning needs no names. */
function nameCells({ children: [head, ...rows] }: Table): void {
  const names = head?.children.map(textOf) ?? [];
  if (names.length < 3) return;
  for (const row of rows) {
    row.children.forEach((cell, column) => {
      if (column > 0) cell.data = { ...cell.data, hProperties: { 'data-column': names[column] } };
    });
  }
}

function textOf(node: Nodes): string {
  if (node.type === 'mdxTextExpression') return `{${node.value}}`;
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}
