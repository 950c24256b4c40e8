import type { Plugin } from '@docusaurus/types';

export default function searchPlugin(): Plugin {
  return { name: 'search' };
}
