import type { Plugin } from '@docusaurus/types';

export default function markdownPlugin(): Plugin {
  return { name: 'markdown' };
}
