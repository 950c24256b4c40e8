import type { Options as ClassicOptions } from '@docusaurus/preset-classic';
import type { Config } from '@docusaurus/types';
import { InputError } from '../../core/problems/InputError';
import type { DocusaurusSettings } from '../../core/settings/docusaurusSettings';
import type { Portal } from '../../core/settings/portal';
import { warnOfTheme, withoutFixed } from './fixedSettings';
import { mergeSettings } from './mergeSettings';

type PluginEntry = NonNullable<Config['plugins']>[number];

/** An owner's settings, with the classic preset's options apart from the rest. */
interface Sorted {
  site: Partial<Config>;
  classic: ClassicOptions;
}

const classicOptions = new Set(
  'docs blog pages sitemap theme svgr debug gtag googleAnalytics googleTagManager'.split(' '),
);
const classicPreset = /^(@docusaurus\/preset-)?classic$/;
const contentPlugin = /^(@docusaurus\/plugin-)?content-(docs|blog|pages)$/;

/** The portal's config with what its owner gave under `docusaurus` in site.config.ts. */
export function withOwnerSettings(ours: Config, portal: Portal): Config {
  const { site, classic } = sort(portal.docusaurus ?? {});
  const ownClassic = classicOptionsIn(ours.presets);
  // Pages of any kind need the portal's remark plugins, which are all that its `pages` hold.
  const mdx = ownClassic.pages || {};
  const editUrl =
    portal.repository && `${portal.repository.replace(/(\.git)?\/?$/, '')}/edit/main/`;
  const docs = { editUrl, ...classic.docs };
  const blog = classic.blog ? mergeSettings({ ...mdx, editUrl }, classic.blog) : false;

  const config = mergeSettings(
    {
      ...ours,
      presets: [
        [
          'classic',
          mergeSettings(ownClassic, {
            ...classic,
            docs,
            blog,
            ...(ownClassic.sitemap === false && { sitemap: false }),
          }),
        ],
      ],
      plugins: ours.plugins?.map((plugin) =>
        withOptions(plugin, (own) => mergeSettings(own, docs)),
      ),
    } satisfies Config,
    {
      ...site,
      plugins: site.plugins?.map((plugin) => withOptions(plugin, (own) => mergeSettings(mdx, own))),
    },
  );
  return {
    ...config,
    markdown: { ...config.markdown, ...chainedHooks(ours.markdown, site.markdown) },
    themeConfig: { ...config.themeConfig, colorMode: ours.themeConfig?.colorMode },
  };
}

function sort({ presets, ...settings }: DocusaurusSettings): Sorted {
  const part = (isClassic: boolean): object =>
    Object.fromEntries(
      Object.entries(settings).filter(([name]) => classicOptions.has(name) === isClassic),
    );
  const classic = mergeSettings(classicOptionsIn(presets), part(true));
  warnOfTheme(settings.themeConfig);
  if (classic.docs === false)
    throw new InputError("site.config.ts: docs cannot be false. The products' pages are docs.");
  const others = presets?.filter((preset) => !classicPreset.test(nameOf(preset)));
  return {
    site: { ...withoutFixed(part(false), 'site'), presets: others },
    classic: { ...classic, docs: withoutFixed(classic.docs ?? {}, 'docs') },
  };
}

function nameOf(entry: unknown): string {
  const [name] = [entry].flat();
  return typeof name === 'string' ? name : '';
}

const optionsOf = (entry: unknown): object => (Array.isArray(entry) && entry[1]) || {};

const classicOptionsIn = (presets: unknown[] = []): ClassicOptions =>
  optionsOf(presets.find((preset) => classicPreset.test(nameOf(preset))));

/** Changes the options of a plugin that reads Markdown, and leaves any other as it is. */
function withOptions(plugin: PluginEntry, change: (options: object) => object): PluginEntry {
  const name = nameOf(plugin);
  return contentPlugin.test(name) ? [name, { ...change(optionsOf(plugin)) }] : plugin;
}

/** The owner's hooks run first, and the portal's then fill in tokens such as %brand%. */
function chainedHooks(
  ours: Config['markdown'] = {},
  { preprocessor, parseFrontMatter }: Config['markdown'] = {},
): Config['markdown'] {
  return {
    preprocessor(file) {
      const fileContent = preprocessor?.(file) ?? file.fileContent;
      return ours.preprocessor?.({ ...file, fileContent }) ?? fileContent;
    },
    parseFrontMatter(file) {
      const theirs = (): ReturnType<typeof file.defaultParseFrontMatter> =>
        parseFrontMatter?.(file) ?? file.defaultParseFrontMatter(file);
      return ours.parseFrontMatter?.({ ...file, defaultParseFrontMatter: theirs }) ?? theirs();
    },
  };
}
