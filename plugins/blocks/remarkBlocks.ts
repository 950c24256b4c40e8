import path from 'node:path';
import type { Code, Parent, Root, RootContent } from 'mdast';
import type { MdxjsEsm } from 'mdast-util-mdx';
import { displayPath } from '../../core/files/displayPath';
import { InputError } from '../../core/problems/InputError';
import { listOfParts } from './listOfParts';
import { readProps } from './readProps';
import { blocks } from './registry';

export interface BlockUse {
  name: string;
  props: Record<string, unknown>;
  line: number;
}

const loader = path.join(__dirname, 'loader.cjs');

/**
 * Replaces each block and each code fence by an import of a module that loader.cjs generates. The
 * bundler then knows which files the page read. The import names the page itself as its resource,
 * so Docusaurus takes it for a partial and merges its headings into the page's outline.
 */
export function remarkBlocks() {
  return (root: Root, { path: file }: { path: string }): void => {
    const imports: MdxjsEsm[] = [];

    function expand(node: RootContent): RootContent {
      const use = blockUseOf(node, file);
      if (!use) {
        if ('children' in node) (node as Parent).children = node.children.map(expand);
        return node;
      }
      const component = `Block${imports.length}`;
      const query = Buffer.from(JSON.stringify(use)).toString('base64url');
      imports.push(importOf(component, `!!${loader}?use=${query}!./${path.basename(file)}`));
      return { type: 'mdxJsxFlowElement', name: component, attributes: [], children: [] };
    }

    root.children = root.children.map(expand);
    root.children.push(...imports);
    root.children.push(...listOfParts(root));
  };
}

function blockUseOf(node: RootContent, file: string): BlockUse | undefined {
  const line = node.position?.start.line ?? 0;
  if (node.type === 'code') return { name: 'Code', props: fenceProps(node), line };
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return undefined;
  if (!node.name || !Object.hasOwn(blocks, node.name)) return undefined;
  try {
    if (node.type === 'mdxJsxTextElement')
      throw new InputError('a block must stand on lines of its own.');
    return { name: node.name, props: readProps(node), line };
  } catch (error) {
    throw new InputError(
      `${displayPath(file)}:${line} <${node.name}>: ${(error as Error).message}`,
    );
  }
}

function fenceProps({ lang, meta, value }: Code): Record<string, unknown> {
  return {
    language: lang ?? undefined,
    code: value,
    title: /title=(["'])(.*?)\1/.exec(meta ?? '')?.[2],
  };
}

function importOf(name: string, source: string): MdxjsEsm {
  return {
    type: 'mdxjsEsm',
    value: '',
    data: {
      estree: {
        type: 'Program',
        sourceType: 'module',
        body: [
          {
            type: 'ImportDeclaration',
            specifiers: [{ type: 'ImportDefaultSpecifier', local: { type: 'Identifier', name } }],
            source: { type: 'Literal', value: source },
            attributes: [],
          },
        ],
      },
    },
  };
}
