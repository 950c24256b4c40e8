import type { Plugin } from '@docusaurus/types';

export default function analyticsPlugin(): Plugin {
  return { name: 'analytics' };
}
