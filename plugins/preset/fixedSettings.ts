import { warnOnce } from '../../core/problems/warnOnce';

const fromProducts = 'The products in site.config.ts decide it.';
const fromNavigation = 'Sidebars come from navigation.ts.';
const fromVersions = 'Versions come from `npm run docs:version` and from `versionLabel`.';
const alwaysOpen = "The sidebar's sections are always open.";
const fromAddress = 'Set SITE_URL or BASE_URL instead, as manual/deploying.md says.';

/** The settings that the portal keeps for itself, each with what to do instead. */
const fixed: Record<'site' | 'docs', Record<string, string>> = {
  site: {
    url: fromAddress,
    baseUrl: fromAddress,
    trailingSlash: "The portal's addresses have no final slash.",
    future: 'The portal is built with its own choice of these flags.',
    storage: "Readers' stored preferences keep their names.",
    favicon: 'The icon is `logo` in site.config.ts.',
    titleDelimiter: 'Titles are joined with "|".',
  },
  docs: {
    id: fromProducts,
    path: fromProducts,
    routeBasePath: fromProducts,
    sidebarPath: fromNavigation,
    sidebarItemsGenerator: fromNavigation,
    sidebarCollapsible: alwaysOpen,
    sidebarCollapsed: alwaysOpen,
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
  file: string,
): Settings {
  const kept = Object.entries(settings).filter(([name]) => {
    const advice = fixed[group][name];
    const prefix = group === 'site' ? '' : `${group}.`;
    if (advice) warnOnce(`${file}: the setting ${prefix}${name} is ignored. ${advice}`);
    return !advice;
  });
  return Object.fromEntries(kept) as Settings;
}
