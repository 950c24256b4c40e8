import type { Element, Nodes } from 'hast';
import { select } from 'hast-util-select';
import type { Reference } from '../openapi/reference/model';
import { parsePage, textOf } from './html';

declare module 'hast' {
  interface ElementData {
    /** On a block that shows a contract, in place of its children. */
    model?: Reference;
  }
}

/** What search and the Markdown copies take from a built page. */
export interface PageSource {
  /** Without the site's name. */
  title: string;
  description: string;
  sidebarLabel?: string;
  /** It asks search engines to leave it out, as an unlisted page does. */
  isUnlisted?: boolean;
  main?: Element;
  article?: Element;
}

export function readPage(
  html: string,
  modelOf: (block: string) => Reference | undefined,
): PageSource {
  const page = parsePage(html);
  attachModels(page, modelOf);
  const current = select('nav[data-sticky] a[aria-current=page]', page);
  return {
    title: textOf(select('head title', page)).replace(/ \| [^|]*$/, ''),
    description: String(select('meta[name=description]', page)?.properties.content ?? ''),
    sidebarLabel: current && textOf(current).trim(),
    isUnlisted: select('head meta[name=robots][content*=nofollow]', page) !== undefined,
    main: select('main', page),
    article: select('main article', page),
  };
}

function attachModels(node: Nodes, modelOf: (block: string) => Reference | undefined): void {
  const block = node.type === 'element' && node.properties.dataBlock;
  const model = block ? modelOf(String(block)) : undefined;
  if (model) Object.assign(node, { children: [], data: { model } });
  else if ('children' in node) node.children.forEach((child) => attachModels(child, modelOf));
}
