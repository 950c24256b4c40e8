import type { CoverageList, Explorer } from '../coverage/lists';
import type { ContractSource } from '../openapi/contractSource';
import type { Navigation } from '../products/navigation';
import type { Product } from '../products/products';
import type { Redirects } from '../redirects/movedAnchor';
import type { CheckedSite } from './siteConfig';

type GivenProduct = CheckedSite['products'][number];

/** A product with what only the build needs. Files are relative to the project root. */
export interface ProductSettings
  extends
    Product,
    Pick<
      GivenProduct,
      'accent' | 'splitReference' | 'summary' | 'offerings' | 'announcement' | 'coverage'
    > {
  folder: string;
  /** Never empty. */
  contracts: ContractSource[];
}

/** The owner's settings, checked and complete. Plugins and commands are given this. */
export interface Portal extends Omit<CheckedSite, 'products'> {
  /** The project root. */
  dir: string;
  products: ProductSettings[];
  /** Without drafts and unlisted pages. */
  navigation: Navigation;
  /** The paths of unlisted pages. `PATH/*` stands for the pages of a reference's entries. */
  unlisted: string[];
  redirects: Redirects;
  /** The extensions that simulation/ names. The simulator gets no other unshown ones. */
  handlersExtensions: string[];
  /** The provider lists that exist, each with the full path of its file. */
  coverageLists: (CoverageList & { file: string })[];
  /** True for the one-page site of `npm run preview:api`. */
  isPreview: boolean;
  /** True in another Docusaurus site, of whose pages only the references are ours. */
  isHosted?: boolean;
  /** The contract that such a site shows. */
  previewContract?: string;
}

/** The part of the settings that every page carries. */
export interface PublicPortal extends Pick<
  Portal,
  | 'brand'
  | 'logo'
  | 'darkLogo'
  | 'wordmark'
  | 'darkWordmark'
  | 'sampleContent'
  | 'sampleLanguages'
  | 'liveRequests'
  | 'navigation'
  | 'unlisted'
  | 'isPreview'
> {
  products: Product[];
  links: { sourceCode?: string; support?: string; console?: string };
  hasHome: boolean;
  explorers: Explorer[];
}

/** A product whose landing is the site's root takes the home page's place. */
export const hasHome = ({ products }: Portal): boolean =>
  products.every(({ landing }) => landing !== '/');

export function publicPortal(portal: Portal): PublicPortal {
  const { brand, logo, sampleContent, sampleLanguages, navigation, isPreview, links, hosts } =
    portal;
  const products = portal.products.map((product): Product => {
    const { id, name, slug, instance, route, alsoOwns, landing, reference, frozen } = product;
    const { alsoUses, migrationGuide, versionLabel, isNew, subject, art } = product;
    return {
      id,
      name,
      slug,
      instance,
      route,
      alsoOwns,
      alsoUses,
      migrationGuide,
      versionLabel,
      landing,
      reference,
      frozen,
      isNew,
      subject,
      art,
    };
  });
  return {
    brand,
    logo,
    darkLogo: portal.darkLogo,
    wordmark: portal.wordmark,
    darkWordmark: portal.darkWordmark,
    sampleContent,
    sampleLanguages,
    liveRequests: portal.liveRequests,
    navigation,
    unlisted: portal.unlisted,
    isPreview,
    products,
    links: {
      sourceCode: links.sourceCode,
      support: links.support,
      console: hosts.production.console,
    },
    hasHome: hasHome(portal),
    explorers: portal.coverageLists.map(({ product, path }) => ({ product, path })),
  };
}
