import type { LoadContext, Plugin } from '@docusaurus/types';
import { homePage } from '../../core/settings/homePage';
import type { Portal } from '../../core/settings/portal';

/** Adds the home page, and gives its texts to that route alone. */
export default function homePlugin(
  { baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'home',
    contentLoaded: ({ actions }) =>
      actions.addRoute({
        path: baseUrl,
        exact: true,
        component: '@theme/Home',
        props: { home: homePage(portal) },
      }),
  };
}
