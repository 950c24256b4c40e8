import type { Node, Program } from 'estree';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import { InputError } from '../../core/problems/InputError';

/** A block's props. They are read at build time, so they must be plain data. */
export function readProps({
  attributes,
  children,
}: Pick<MdxJsxFlowElement, 'attributes'> & { children: unknown[] }): Record<string, unknown> {
  if (children.length > 0) throw new InputError('a block takes no children.');
  return Object.fromEntries(
    attributes.map((attribute) => {
      if (attribute.type !== 'mdxJsxAttribute') throw new InputError('props cannot be spread.');
      const { name, value } = attribute;
      if (value == null || typeof value === 'string') return [name, value ?? true];
      return [name, evaluate((value.data?.estree as Program).body[0], name)];
    }),
  );
}

function evaluate(node: Node | null | undefined, prop: string): unknown {
  switch (node?.type) {
    case 'ExpressionStatement':
      return evaluate(node.expression, prop);
    case 'Literal':
      return node.value;
    case 'ArrayExpression':
      return node.elements.map((element) => evaluate(element, prop));
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.map((property) => evaluate(property, prop) as [string, unknown]),
      );
    case 'Property':
      return [
        node.key.type === 'Identifier' && !node.computed ? node.key.name : evaluate(node.key, prop),
        evaluate(node.value, prop),
      ];
    case 'TemplateLiteral':
      if (node.expressions.length === 0) return node.quasis[0]?.value.cooked;
      break;
    case 'UnaryExpression':
      if (node.operator === '-') return -Number(evaluate(node.argument, prop));
  }
  throw new InputError(
    `the prop "${prop}" must be plain data: strings, numbers, booleans, arrays and objects.`,
  );
}
