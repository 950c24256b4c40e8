import path from 'node:path';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Portal } from '../../core/settings/portal';

const copyOfFolder =
  /^(i18n\/[^/]+\/docusaurus-plugin-content-docs[^/]*|[^/]*versioned_docs)\/[^/]+(?=\/)/;

/**
 * Docusaurus looks for `../a.mdx` beside the page alone, so the link breaks when only one of the
 * two is translated. It looks for `/a.mdx` in the translations and then in the originals.
 */
export function remarkTranslatedLinks({ dir, products }: Portal) {
  return (tree: Root, file: { path: string }): void => {
    const page = path.relative(dir, file.path).replaceAll(path.sep, '/');
    const root =
      copyOfFolder.exec(page)?.[0] ??
      products.find(({ folder }) => page.startsWith(`${folder}/`))?.folder;
    visit(tree, (node) => {
      if (node.type !== 'link' && node.type !== 'definition') return;
      const [, link, rest] = /^(\.\.?\/[^?#]*\.mdx?)([?#].*)?$/.exec(node.url) ?? [];
      const target = link && path.posix.join(path.posix.dirname(page), link);
      if (root && target?.startsWith(`${root}/`))
        node.url = target.slice(root.length) + (rest ?? '');
    });
  };
}
