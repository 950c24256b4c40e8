import blog, {
  validateOptions,
  type Options,
  type PluginOptions,
} from '@docusaurus/plugin-content-blog';
import type { LoadContext, PluginConfig } from '@docusaurus/types';
import { changelogFolder, changelogPath } from '../../core/changelog/addresses';
import { listSourceFiles } from '../../core/pages/files/sourceFiles';
import { sourcePages } from '../../core/pages/files/sourcePages';
import { InputError } from '../../core/problems/InputError';
import { brandAtStart } from '../../core/products/brand';
import type { Portal } from '../../core/settings/portal';

type Mdx = Pick<Options, 'beforeDefaultRemarkPlugins' | 'remarkPlugins'>;

/** The changelog's pages and feeds, if the portal has an entry. `mdx` holds our remark plugins. */
export function changelogPlugin(portal: Portal, mdx: Mdx): PluginConfig {
  const isEntry = (file: string): boolean => /^[^/]+\/\d{4}-\d\d-\d\d-[^/]+\.mdx?$/.test(file);
  if (!listSourceFiles(portal.dir, changelogFolder).some(isEntry) || isOwnersBlog(portal))
    return false;
  const taken = sourcePages(portal).find(({ path }) => path === changelogPath);
  if (taken) {
    throw new InputError(
      `${taken.file} is at ${changelogPath}, where the entries of ${changelogFolder}/ are listed. Give it another slug, or make it an entry.`,
    );
  }
  // As a function, it keeps its options out of every page's script, and the theme's providers too.
  const plugin = (context: LoadContext, options: PluginOptions): unknown => blog(context, options);
  plugin.validateOptions = (given: Parameters<typeof validateOptions>[0]): PluginOptions =>
    validateOptions({ ...given, options: optionsFor(portal, mdx) });
  return plugin as PluginConfig;
}

/** An owner may have made a blog of that folder themselves. */
function isOwnersBlog({ docusaurus = {} }: Portal): boolean {
  const entries = [...(docusaurus.plugins ?? []), ...(docusaurus.presets ?? [])];
  const options = [docusaurus, ...entries.map((entry) => (Array.isArray(entry) ? entry[1] : {}))];
  return options
    .flatMap((one) => [one, (one as { blog?: unknown }).blog])
    .some(
      (one) =>
        String((one as Options | undefined)?.path).replace(/^\.\/|\/$/g, '') === changelogFolder,
    );
}

const asHtml = (text: string): string => text.replace(/[&<>]/g, (one) => `&#${one.charCodeAt(0)};`);

function optionsFor({ brand }: Portal, mdx: Mdx): Options {
  const description = 'What changed in the API, newest first.';
  return {
    ...mdx,
    id: 'portal-changelog',
    path: changelogFolder,
    routeBasePath: changelogPath,
    include: ['[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-*.{md,mdx}'],
    blogTitle: 'Changelog',
    blogDescription: description,
    blogListComponent: '@portal/src/changelog/ListPage',
    blogPostComponent: '@portal/src/changelog/EntryPage',
    blogSidebarCount: 0,
    archiveBasePath: null,
    showReadingTime: false,
    // On a line of its own, so that no name from a contract can cut an entry short.
    truncateMarker: /^(?:<!--\s*truncate\s*-->|\{\/\*\s*truncate\s*\*\/\})/m,
    onUntruncatedBlogPosts: 'ignore',
    onInlineAuthors: 'ignore',
    // There are no pages for tags, and an entry is either public or not built.
    processBlogPosts: async ({ blogPosts }) =>
      blogPosts
        .filter(({ metadata }) => !metadata.unlisted)
        .map((post) => ({ ...post, metadata: { ...post.metadata, tags: [] } })),
    feedOptions: {
      type: ['rss', 'atom'],
      title: `${brandAtStart(brand)} changelog`,
      description,
      // Feed readers take these two for HTML.
      createFeedItems: async ({ defaultCreateFeedItems, ...given }) =>
        (await defaultCreateFeedItems(given)).map((item) => ({
          ...item,
          title: item.title.includes('<') ? asHtml(item.title) : item.title,
          description: item.description && asHtml(item.description),
        })),
    },
  };
}
