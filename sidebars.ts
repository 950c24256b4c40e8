import type { SidebarsConfig } from '@docusaurus/plugin-content-docs';
import { navigation } from './navigation';
import { toSidebar } from './core/products/toSidebar';

const userlink = { instance: 'user-link', product: 'user-link' } as const;

export default {
  guides: toSidebar(navigation['user-link'].guides, userlink),
  reference: toSidebar(navigation['user-link'].reference, userlink),
  // Switch and Manage are paylink's, but their routes lie outside /paylink, so they live in docs/.
  paylinkGuides: toSidebar(navigation['pay-link'].guides, { ...userlink, product: 'pay-link' }),
} satisfies SidebarsConfig;
