import type { ElementContent, Root } from 'hast';
import type { Root as MarkdownRoot } from 'mdast';
import { markdownStyle } from './markdownStyle';

export interface Converters {
  parseHtml: (html: string) => Root;
  toMarkdown: (content: ElementContent[]) => string;
}

/** Imported at run time, so that Node loads these ES modules itself: compiled by tsx they are slower. */
export async function loadConverters(): Promise<Converters> {
  const [{ unified }, rehypeParse, rehypeRemark, remarkGfm, remarkStringify] = await Promise.all([
    import('unified'),
    import('rehype-parse'),
    import('rehype-remark'),
    import('remark-gfm'),
    import('remark-stringify'),
  ]);
  const parser = unified().use(rehypeParse.default);
  const writer = unified()
    .use(rehypeRemark.default)
    .use(remarkGfm.default, { tablePipeAlign: false })
    .use(remarkStringify.default, markdownStyle);
  return {
    parseHtml: (html) => parser.parse(html),
    toMarkdown: (children) =>
      writer.stringify(writer.runSync({ type: 'root', children }) as MarkdownRoot),
  };
}
