import { nameOf, type Change, type Place } from './diffContracts';

export const noChanges = 'Nothing changed for a client.';

export interface Section {
  heading: string;
  isBreaking: boolean;
  changes: Change[];
}

/** Breaking changes first. The command and the page both show these. */
export function sectionsOf(changes: Change[]): Section[] {
  return [true, false].map((isBreaking) => {
    const own = changes.filter((change) => change.isBreaking === isBreaking);
    const heading = `${isBreaking ? 'Breaking' : 'Compatible'} changes (${own.length})`;
    return { heading, isBreaking, changes: own };
  });
}

export function entryLabel({ entry }: Place): string {
  return `${entry.kind === 'event' ? 'Event ' : ''}${nameOf(entry)}`;
}

export function formatReport(changes: Change[]): string {
  if (changes.length === 0) return noChanges;
  const placeLine = (place: Place): string =>
    `    ${entryLabel(place)}${place.part ? `, ${place.part}` : ''}${place.path ? `: ${place.path}` : ''}`;
  return sectionsOf(changes)
    .flatMap((section) => [
      section.heading,
      ...section.changes.map(({ text, places }) =>
        // Names come from the contracts, and must not be able to steer the terminal.
        [`- ${text}`, ...places.map(placeLine)]
          .map((line) => line.replace(/\p{Cc}/gu, ' '))
          .join('\n'),
      ),
    ])
    .join('\n\n');
}
