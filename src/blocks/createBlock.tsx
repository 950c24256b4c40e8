import useBrokenLinks from '@docusaurus/useBrokenLinks';
import { useLayoutEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import type { SampleChoice } from '../../core/preferences/sampleChoices';
import { Frame } from './Frame';
import { useRoutedLinks } from './useRoutedLinks';

export interface BlockContent {
  id: string;
  /** Empty while the only copy is the one in the page that the server sent. */
  html: string;
  /** Set in the server's build alone. */
  anchors?: string[];
  links?: string[];
}

/** What the page around a block needs to know of it. */
export interface BlockFacts {
  choices?: SampleChoice[];
  /** The file that lists the entries of a split reference. */
  entryList?: string;
}

/** A large block's HTML: fetched, unless it is for the page that came from the server. */
export async function loadBlock(id: string, url: string): Promise<BlockContent> {
  // Later on, a block with this id belongs to another page that shows the same thing.
  const isFirstPage = document.documentElement.dataset.hasHydrated !== 'true';
  if (isFirstPage && document.querySelector(`[data-block="${id}"]`)) return { id, html: '' };
  const response = await fetch(url);
  // The router answers a failure with a full page load, which also gets us past a redeploy.
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return { id, html: await response.text() };
}

/** A component for HTML that was rendered at build time. React never looks inside it. */
export function createBlock(content: BlockContent, facts?: BlockFacts): ComponentType {
  return Object.assign(Block, facts);

  function Block(): ReactNode {
    const brokenLinks = useBrokenLinks();
    content.anchors?.forEach(brokenLinks.collectAnchor);
    content.links?.forEach(brokenLinks.collectLink);
    // React sets innerHTML again whenever this object changes.
    const [inner] = useState({ __html: content.html });
    const element = useRef<HTMLDivElement>(null);
    const routeLinks = useRoutedLinks();

    useLayoutEffect(() => {
      const block = element.current;
      return () => keepForReturn(content, block);
    }, []);

    return (
      <div
        ref={element}
        className="block"
        data-block={content.id}
        onClick={routeLinks}
        dangerouslySetInnerHTML={inner}
        suppressHydrationWarning
      />
    );
  }
}

/** Takes the server's copy when the reader leaves, folded as it came, for the next visit. */
function keepForReturn(content: BlockContent, block: HTMLElement | null): void {
  if (content.html !== '' || !block) return;
  for (const opened of block.querySelectorAll('[open], [data-target]')) {
    opened.removeAttribute('open');
    opened.removeAttribute('data-target');
  }
  Frame.restoreAll(block);
  content.html = block.innerHTML;
}
