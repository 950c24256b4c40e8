import type { Program, Statement } from 'estree';
import type { Root } from 'mdast';
import type { MdxjsEsm } from 'mdast-util-mdx';

/**
 * The statement `MDXContent.parts = [...]`, which lists the blocks and partials that a page imports.
 * The page's bar stands above them, and learns from this what choices they follow.
 */
export function listOfParts(root: Root): MdxjsEsm[] {
  const names = root.children
    .flatMap((node) => (node.type === 'mdxjsEsm' ? (node.data?.estree?.body ?? []) : []))
    .filter((node) => node.type === 'ImportDeclaration')
    .filter(({ source }) => /\.mdx?$/i.test(String(source.value)))
    .flatMap(({ specifiers }) => specifiers.filter(({ type }) => type === 'ImportDefaultSpecifier'))
    .map(({ local }) => local.name);
  if (names.length === 0) return [];

  const assignment: Statement = {
    type: 'ExpressionStatement',
    expression: {
      type: 'AssignmentExpression',
      operator: '=',
      left: {
        type: 'MemberExpression',
        object: { type: 'Identifier', name: 'MDXContent' },
        property: { type: 'Identifier', name: 'parts' },
        computed: false,
        optional: false,
      },
      right: {
        type: 'ArrayExpression',
        elements: names.map((name) => ({ type: 'Identifier', name })),
      },
    },
  };
  const estree: Program = { type: 'Program', sourceType: 'module', body: [assignment] };
  return [{ type: 'mdxjsEsm', value: '', data: { estree } }];
}
