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

/** The pages under one that is left out take its place, and a section that is left empty goes. */
export function withoutPages(navigation: Navigation, paths: Set<string>): Navigation {
  const filter = (pages: NavigationPage[]): NavigationPage[] =>
    pages.flatMap(({ pages: given, ...page }) => {
      const below = filter(given ?? []);
      if (paths.has(page.path)) return below;
      return below.length > 0 ? { ...page, pages: below } : page;
    });
  const inSections = (sections: NavigationSections): NavigationSections =>
    Object.fromEntries(
      Object.entries(mapValues(sections, filter)).filter(([, pages]) => pages.length > 0),
    );
  return mapValues(navigation, (byTab) => mapValues(byTab, inSections) as ProductNavigation);
}

const mapValues = <Value>(
  record: Record<string, Value>,
  change: (value: Value) => Value,
): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
