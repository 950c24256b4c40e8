// Settings files of the first format import their types from these paths.

declare module '*/plugins/settings/siteConfig' {
  export type { SiteConfigVersion1 as SiteConfig } from '@site/core/settings/version1';
}

declare module '*/src/products/navigationTypes' {
  export type { Navigation } from '@site/core/products/navigation';
}

declare module '*/src/redirects/movedAnchor' {
  export type { Redirects } from '@site/core/redirects/movedAnchor';
}
