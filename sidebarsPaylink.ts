import type { SidebarsConfig } from '@docusaurus/plugin-content-docs';
import { navigation } from './navigation';
import { toSidebar } from './core/products/toSidebar';

const paylink = { instance: 'pay-link', product: 'pay-link' } as const;

export default {
  guides: toSidebar(navigation['pay-link'].guides, paylink),
  reference: toSidebar(navigation['pay-link'].reference, paylink),
} satisfies SidebarsConfig;
