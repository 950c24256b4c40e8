import siteConfig from '@generated/docusaurus.config';
import { entryFile } from '../../core/pages/blockFiles';
import type { EntryPageFacts, EntryPageFile } from '../../core/pages/entryPage';

/** From the open page if it is that entry's, or else fetched. plugins/blocks gives the build its own. */
export function readEntryFile(name: string): EntryPageFile | Promise<EntryPageFile> {
  const sent = document.querySelector<HTMLElement>('[data-entry-page]')?.dataset.entryPage;
  const facts: EntryPageFacts | undefined = sent && JSON.parse(sent);
  if (facts && entryFile(facts.path) === name) return { facts, html: '' };
  return fetch(siteConfig.baseUrl + name, { cache: 'no-cache' })
    .then((response) => response.json())
    .catch(() => {
      // As the router does when a page's script is gone, such as after a deployment.
      location.reload();
      return new Promise<never>(() => undefined);
    });
}
