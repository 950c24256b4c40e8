import type { Plugin } from '@docusaurus/types';

export default function publishingPlugin(): Plugin {
  return { name: 'publishing' };
}
