import type { Nodes, Parent, Root, RootContent } from 'mdast';
import { displayPath } from '../../core/files/displayPath';
import { coveragePath } from '../../core/products/addresses';
import { isUnder } from '../../core/products/scope';

const isCoverageLink = (node: Nodes): boolean =>
  node.type === 'link' && isUnder(node.url.replace(/[?#].*/, ''), coveragePath);

const holdsCoverageLink = (node: Nodes): boolean =>
  isCoverageLink(node) || ('children' in node && node.children.some(holdsCoverageLink));

/** For a portal without a provider list: a link to the explorer becomes text, and its card goes. */
export function remarkWithoutCoverage() {
  return (root: Root, { path: file }: { path: string }): void => {
    function strip(node: RootContent): RootContent[] {
      if (!('children' in node) || !holdsCoverageLink(node)) return [node];
      const isCard = node.type === 'mdxJsxFlowElement' && node.name === 'Card';
      if (!isCard && !isCoverageLink(node)) {
        (node as Parent).children = node.children.flatMap(strip);
        return [node];
      }
      console.warn(
        `${displayPath(file)}:${node.position?.start.line}: there is no provider list, so the ${isCard ? 'card' : 'link'} to the coverage explorer is left out.`,
      );
      return isCard ? [] : node.children;
    }
    root.children = root.children.flatMap(strip);
  };
}
