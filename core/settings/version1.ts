import { pagesOf, type Navigation } from '../products/navigation';
import type { SiteConfig } from './siteConfig';
import builtIn from './version1.json';

type Accent = { light: string; dark: string };

/** The first format of site.config.ts. Its two products and its home page were built in. */
export interface SiteConfigVersion1 extends Omit<SiteConfig, 'products' | 'home'> {
  colors: Record<string, Accent>;
}

export function isVersion1(site: SiteConfig | SiteConfigVersion1): site is SiteConfigVersion1 {
  return 'colors' in site && !('products' in site);
}

/** Adds what that format took for granted, which version1.json holds. */
export function fromVersion1(site: SiteConfigVersion1, navigation: Navigation): unknown {
  const { brand, logo, socialImage, sampleContent, colors, links, hosts } = site;
  const products = builtIn.products.map(
    ({ offerings, announcement, migrationGuide, ...product }) => {
      const paths = pagesOf(navigation[product.id]).map(({ path }) => path);
      return {
        ...product,
        migrationGuide: paths.find((path) => path === migrationGuide),
        accent: colors[product.id],
        offerings: offerings.filter(({ path }) => paths.includes(path)),
        announcement: announcement && { ...announcement, href: links?.announcement },
      };
    },
  );
  const { repository, docusaurus, liveRequests, sampleLanguages, strictContracts } = site;
  const added = { repository, docusaurus, liveRequests, sampleLanguages, strictContracts };
  return {
    ...added,
    brand,
    logo,
    socialImage,
    sampleContent,
    links,
    hosts,
    home: builtIn.home,
    products,
  };
}
