import { displayPath } from '../../core/files/displayPath';
import { warnOnce } from '../../core/problems/warnOnce';

const fromProducts = 'The products in site.config.ts decide it.';
const fromNavigation = 'Sidebars come from navigation.ts.';
const fromVersions = 'Versions come from `npm run docs:version` and from `versionLabel`.';
const foldsByGroup = 'A group folds when navigation.ts gives it `fold: true`.';
const fromAddress = 'Set SITE_URL or BASE_URL instead, as manual/deploying.md says.';

/** The settings that the portal keeps for itself, each with what to do instead. */
const fixed: Record<'site' | 'docs', Record<string, string>> = {
  site: {
    url: fromAddress,
    baseUrl: fromAddress,
    trailingSlash: "The portal's addresses have no final slash.",
    future: 'The portal is built with its own choice of these flags.',
    storage: "Readers' stored preferences keep their names.",
    favicon: 'Set `favicon` beside `logo` in site.config.ts.',
    titleDelimiter: 'Titles are joined with "|".',
  },
  docs: {
    id: fromProducts,
    path: fromProducts,
    routeBasePath: fromProducts,
    sidebarPath: fromNavigation,
    sidebarItemsGenerator: fromNavigation,
    sidebarCollapsible: foldsByGroup,
    sidebarCollapsed: foldsByGroup,
    breadcrumbs: 'A page names its section above its title.',
    versions: fromVersions,
    lastVersion: fromVersions,
    disableVersioning: fromVersions,
    includeCurrentVersion: fromVersions,
    onlyIncludeVersions: fromVersions,
  },
};

/** Leaves out the settings that are the portal's, and warns of each by name. */
export function withoutFixed<Settings extends object>(
  settings: Settings,
  group: keyof typeof fixed,
): Settings {
  const kept = Object.entries(settings).filter(([name]) => {
    const advice = fixed[group][name];
    const prefix = group === 'site' ? '' : `${group}.`;
    if (advice) warnOnce(`site.config.ts: the setting ${prefix}${name} is ignored. ${advice}`);
    return !advice;
  });
  return Object.fromEntries(kept) as Settings;
}

const ownHeader =
  'The header shows `brand` and `logo`, or `wordmark`, from site.config.ts, in its own style.';

/** By their dotted names under `themeConfig`. */
const ignoredInTheme: Record<string, string> = {
  colorMode: "The mode follows the reader's system until they choose one.",
  'navbar.title': ownHeader,
  'navbar.logo': ownHeader,
  'navbar.style': ownHeader,
  'navbar.hideOnScroll': 'The header stays in view.',
  'footer.style': 'The footer has its own style.',
  'footer.logo': 'The footer shows `logo` from site.config.ts.',
  'docs.sidebar': foldsByGroup,
  'docs.versionPersistence': "A page's address decides its version.",
  'prism.magicComments': 'Fences know highlight-next-line, highlight-start and highlight-end.',
  'prism.defaultLanguage': 'Name the language on each fence.',
  algolia: 'The portal has its own search. See manual/search.md.',
};

export function warnOfTheme(themeConfig: object | undefined): void {
  for (const [name, advice] of Object.entries(ignoredInTheme)) {
    const value = name
      .split('.')
      .reduce<unknown>(
        (node, key) => (node as Record<string, unknown> | undefined)?.[key],
        themeConfig,
      );
    if (value !== undefined)
      warnOnce(`site.config.ts: the setting themeConfig.${name} is ignored. ${advice}`);
  }
}

export function warnOfFrontMatter(frontMatter: object, file: string): void {
  for (const name of Object.keys(frontMatter).filter(
    (key) => key.startsWith('sidebar_') && key !== 'sidebar_label',
  )) {
    warnOnce(`${displayPath(file)}: the front matter ${name} is ignored. ${fromNavigation}`);
  }
}
