export interface NavigationPage {
  label: string;
  path: string;
  pages?: NavigationPage[];
}

/** Pages by the heading of their section. */
export type NavigationSections = Record<string, NavigationPage[]>;

export const tabs = ['guides', 'reference'] as const;

export type ProductNavigation = Record<(typeof tabs)[number], NavigationSections>;

/** Each product's navigation, by the product's id. */
export type Navigation = Record<string, ProductNavigation>;

/** Every page of a product's navigation, in reading order. */
export function pagesOf(navigation: ProductNavigation | undefined): NavigationPage[] {
  const flatten = (pages: NavigationPage[]): NavigationPage[] =>
    pages.flatMap((page) => [page, ...flatten(page.pages ?? [])]);
  return flatten(tabs.flatMap((tab) => Object.values(navigation?.[tab] ?? {}).flat()));
}
