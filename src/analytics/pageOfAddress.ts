export interface RouteTree {
  path?: string;
  exact?: boolean;
  routes?: RouteTree[];
}

/** Stands for every address that is no page: such an address can hold anything. */
export const notFoundPath = '/404';

/** The page that an address shows, spelt as the site spells it and without the base path. */
export function pageOfAddress(pathname: string, routes: RouteTree[], baseUrl: string): string {
  const wanted = comparable(pathname);
  const page = pagePaths(routes).find((path) => comparable(path) === wanted);
  return page === undefined ? notFoundPath : `/${page.slice(baseUrl.length).replace(/\/$/, '')}`;
}

function pagePaths(routes: RouteTree[]): string[] {
  return routes.flatMap(({ path, exact, routes }) =>
    exact && path ? [path] : pagePaths(routes ?? []),
  );
}

function comparable(path: string): string {
  return path.toLowerCase().replace(/(\/index)?\.html$|\/$/, '');
}
