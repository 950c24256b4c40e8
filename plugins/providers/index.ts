import type { Plugin } from '@docusaurus/types';

export default function providersPlugin(): Plugin {
  return { name: 'providers' };
}
