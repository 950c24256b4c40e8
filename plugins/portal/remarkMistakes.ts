import { existsSync } from 'node:fs';
import type { Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import type { Processor } from 'unified';
import { visit } from 'unist-util-visit';
import { outlines } from '../../core/pages/icons';
import { pageComponents } from '../../core/pages/pageComponents';
import { reportInPage } from '../../core/problems/files/pageProblems';
import { didYouMean } from '../../core/problems/nearest';
import type { Portal } from '../../core/settings/portal';
import { blocks } from '../blocks/registry';

type Element = MdxJsxFlowElement | MdxJsxTextElement;

/**
 * Reports what would otherwise end the build at once or without a line, and takes it out of the
 * page, so that the same build goes on to find the other mistakes.
 */
export function remarkMistakes(portal: Portal) {
  const mayHaveOthers =
    ['MDXComponents', 'MDXContent'].some((name) =>
      ['', '.js', '.jsx', '.ts', '.tsx'].some((end) =>
        existsSync(`${portal.dir}/src/theme/${name}${end}`),
      ),
    ) ||
    [portal.docusaurus?.themes, portal.docusaurus?.plugins]
      .flat()
      .some((one) => one && !/mermaid/.test(String(one)));

  return function attach(this: Processor) {
    const parse = this.parser;
    this.parser = (text, file) => {
      try {
        return parse?.(text, file) as Root;
      } catch (error) {
        const { line, reason = String(error) } = error as { line?: number; reason?: string };
        const inReason = Number(/\((\d+):\d+/.exec(reason)?.[1]);
        reportInPage(file.path, line ?? inReason, `this is not valid MDX. ${reason}.`);
        return { type: 'root', children: [] };
      }
    };
    return (root: Root, { path }: { path: string }): void => {
      const declared = root.children
        .flatMap((node) => (node.type === 'mdxjsEsm' ? node.value : []))
        .join();
      const isKnown = (name: string): boolean =>
        mayHaveOthers || (declared.match(/[\w$]+/g) ?? ['']).includes(name);
      visit(root, (node) => {
        if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
        const mistake = mistakeIn(node, isKnown);
        if (!mistake) return;
        reportInPage(path, node.position?.start.line, `<${node.name}>: ${mistake}`);
        Object.assign(node, { name: null, attributes: [] });
      });
    };
  };
}

function mistakeIn(
  { name, attributes }: Element,
  isKnown: (name: string) => boolean,
): string | undefined {
  const ours: string[] = [...pageComponents, ...Object.keys(blocks)];
  const [component = ''] = /^[A-Z][\w$]*/.exec(name ?? '') ?? [];
  if (component && !ours.includes(component) && !isKnown(component))
    return `there is no such component.${didYouMean(component, ours)} One of your own needs an import.`;

  const textOf = (prop: string): string | undefined =>
    attributes.flatMap((one) =>
      'name' in one && one.name === prop && typeof one.value === 'string' ? one.value : [],
    )[0];
  if (name && !component && textOf('style') !== undefined)
    return "style must be an object, such as style={{ color: 'red' }}.";
  const icon = name === 'Card' ? textOf('icon') : undefined;
  if (icon && !icon.includes('.') && !Object.hasOwn(outlines, icon))
    return `there is no icon "${icon}". Give the path of a picture in static/, or one of ${Object.keys(outlines).join(', ')}.`;
  return undefined;
}
