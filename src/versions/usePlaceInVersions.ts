import { useState, type MouseEvent } from 'react';
import { carryPlace } from '../place/history';
import { readPlace } from '../place/place';
import { elementBeingRead, headingBeingRead } from '../place/reading';
import { useEntryOfPage } from '../products/usePageScope';
import { anchorTarget } from '../scrolling/revealAnchor';
import { useVersions } from './useVersions';
import type { VersionLink } from './versionLinks';

/** What the reader was at when they chose another version, which may lack it: outermost first. */
export const sought: { current?: { anchor: string; title: string }[] } = {};

interface PlaceInVersions {
  versions: VersionLink[];
  /** Points the links at what is being read. Call it before one can be followed. */
  aim: () => void;
  /** For a link's click: takes the reader's place along. */
  follow: (event: MouseEvent<HTMLAnchorElement>) => void;
}

export function usePlaceInVersions(): PlaceInVersions {
  const [reading, setReading] = useState<string>();
  const entry = useEntryOfPage();

  function beingRead(): Element[] {
    const headings = [...document.querySelectorAll('#content article :is(h2, h3)[id]')];
    const heading = (entry && document.getElementById(entry.anchor)) ?? headingBeingRead(headings);
    const named = anchorTarget(location.hash);
    // What the address names is the most exact, while it is on screen.
    const top = named?.getBoundingClientRect().top ?? -1;
    const part = top > 0 && top < innerHeight / 2 ? named : elementBeingRead()?.closest('.field');
    return [heading, part].filter((one) => one !== null && one !== undefined);
  }

  return {
    versions: useVersions(reading),
    aim() {
      const anchor = beingRead().at(-1)?.id;
      setReading(anchor ? `#${anchor}` : '');
    },
    follow({ currentTarget }) {
      sought.current = beingRead().map((one) => ({ anchor: one.id, title: titleOf(one) }));
      if (currentTarget.hash) carryPlace(currentTarget.hash, readPlace());
    },
  };
}

function titleOf(element: Element): string {
  const name = element.querySelector(':scope > :is(.field-name, summary, td)') ?? element;
  return name.textContent.replace('\u200b', '');
}
