import path from 'node:path';
import type { Code, Parent, Root, RootContent } from 'mdast';
import type { MdxjsEsm, MdxJsxFlowElement } from 'mdast-util-mdx';
import { displayPath } from '../../core/files/displayPath';
import { InputError } from '../../core/problems/InputError';
import { warnOnce } from '../../core/problems/warnOnce';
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
 * Replaces each block by an import of a module that loader.cjs generates. The bundler then knows
 * which files the page read. The import names the page itself as its resource, so Docusaurus takes
 * it for a partial and merges its headings into the page's outline.
 */
export function remarkBlocks({ inHostPages = false } = {}) {
  return (root: Root, { path: file }: { path: string }): void => {
    const imported = importedNames(root);
    const isTheirs = (node: RootContent): boolean =>
      'attributes' in node &&
      (imported.includes(node.name ?? '') ||
        // A host may well have a <Code> of its own among its MDX components.
        (inHostPages && node.name === 'Code' && !hasFile(node as MdxJsxFlowElement)));
    const find = (node: RootContent): BlockUse | undefined =>
      isTheirs(node) ? undefined : blockUseOf(node, file);
    replaceByImports(root, file, 'Block', find, inHostPages ? '@portal/src/hosted/WithBar' : '');
  };
}

const hasFile = ({ attributes }: MdxJsxFlowElement): boolean =>
  attributes.some((given) => 'name' in given && given.name === 'file');

const importedNames = (root: Root): string[] =>
  root.children
    .flatMap((node) => (node.type === 'mdxjsEsm' ? (node.data?.estree?.body ?? []) : []))
    .flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []))
    .map(({ local }) => local.name);

/** The same for code fences. It runs last, so that Mermaid's and an owner's plugins get theirs. */
export function remarkFences() {
  return (root: Root, { path: file }: { path: string }): void => {
    replaceByImports(root, file, 'Fence', (node) =>
      node.type === 'code'
        ? { name: 'Code', props: fenceProps(node, file), line: node.position?.start.line ?? 0 }
        : undefined,
    );
    root.children.push(...listOfParts(root));
  };
}

function replaceByImports(
  root: Root,
  file: string,
  prefix: string,
  find: (node: RootContent) => BlockUse | undefined,
  wrapper = '',
): void {
  const imports: MdxjsEsm[] = [];
  function expand(node: RootContent): RootContent {
    const use = find(node);
    if (!use) {
      if ('children' in node) (node as Parent).children = node.children.map(expand);
      return node;
    }
    const component = `${prefix}${imports.length}`;
    const query = Buffer.from(JSON.stringify(use)).toString('base64url');
    imports.push(importOf(component, `!!${loader}?use=${query}!./${path.basename(file)}`));
    return wrapper ? elementOf(`${prefix}Wrapper`, elementOf(component)) : elementOf(component);
  }
  root.children = [...root.children.map(expand), ...imports];
  if (wrapper && imports.length > 0) root.children.push(importOf(`${prefix}Wrapper`, wrapper));
}

function blockUseOf(node: RootContent, file: string): BlockUse | undefined {
  const line = node.position?.start.line ?? 0;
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

function fenceProps({ lang, meta, value, position }: Code, file: string): Record<string, unknown> {
  const [titleText = '', , title] = /title=(["'])(.*?)\1/.exec(meta ?? '') ?? [];
  const [, language, attached = ''] = /^([^{]*)(.*)$/.exec(lang ?? '') ?? [];
  const rest = `${attached} ${meta ?? ''}`.replace(titleText, '');
  if (/\blive\b/.test(rest)) {
    warnOnce(
      `${displayPath(file)}:${position?.start.line}: "live" is ignored. Code is shown, not run.`,
    );
  }
  const numbering = /\bshowLineNumbers(?:=(\d+))?/.exec(rest);
  return {
    language: language || undefined,
    code: value,
    title,
    highlight: /\{([\d\s,.-]+)\}/.exec(rest)?.[1],
    firstLine: numbering ? Number(numbering[1] ?? 1) : undefined,
  };
}

function elementOf(name: string, ...children: MdxJsxFlowElement[]): MdxJsxFlowElement {
  return { type: 'mdxJsxFlowElement', name, attributes: [], children };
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
