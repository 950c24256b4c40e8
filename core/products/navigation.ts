export interface NavigationPage {
  label: string;
  path: string;
}

/** A page, a group of pages, or both. */
export interface NavigationItem {
  label: string;
  path?: string;
  pages?: NavigationItem[];
  /** Its pages are shown only while one of them is open, or when the reader asks. */
  fold?: boolean;
}

/** Pages by the heading of their section. */
export type NavigationSections = Record<string, NavigationItem[]>;

/** A product's sections by their tab. Any key besides these two is the label of one more tab. */
export type ProductNavigation = Record<'guides' | 'reference', NavigationSections> &
  Record<string, NavigationSections>;

/** Each product's navigation, by the product's id. */
export type Navigation = Record<string, ProductNavigation>;

export const tabsOf = (navigation?: ProductNavigation): string[] => [
  ...new Set(['guides', 'reference', ...Object.keys(navigation ?? {})]),
];

export const pagesIn = (items: NavigationItem[]): NavigationPage[] =>
  items.flatMap(({ label, path, pages = [] }) => [
    ...(path ? [{ label, path }] : []),
    ...pagesIn(pages),
  ]);

export const pagesInTab = (sections: NavigationSections = {}): NavigationPage[] =>
  pagesIn(Object.values(sections).flat());

/** Every page of a product's navigation, in reading order. */
export const pagesOf = (navigation: ProductNavigation | undefined): NavigationPage[] =>
  tabsOf(navigation).flatMap((tab) => pagesInTab(navigation?.[tab]));

/** The pages under one that is left out take its place, and a section that is left empty goes. */
export function withoutPages(navigation: Navigation, paths: Set<string>): Navigation {
  const filter = (pages: NavigationItem[]): NavigationItem[] =>
    pages.flatMap(({ pages: given, ...page }) => {
      const below = filter(given ?? []);
      if (page.path === undefined ? below.length === 0 : paths.has(page.path)) return below;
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
