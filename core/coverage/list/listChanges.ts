import { markdownText } from '../../changelog/markdown';
import type { Catalog } from '../fields';
import { plural } from '../plural';
import { hasData, supportOf, type Provider, type Support } from '../provider';
import { fieldList } from '../toMarkdown';
import { counterpartIn } from './mergeSheet';

/** Sentences in Markdown. */
export interface Changes {
  /** What a reader's integration may depend on, losses first. */
  news: string[];
  /** New dates, notes and logos. */
  details: string[];
}

export function listChanges(before: Provider[], after: Provider[], catalog: Catalog): Changes {
  const counterpart = counterpartIn(before);
  const pairs = after.map((now) => ({ now, old: counterpart(now) }));
  const remaining = new Set(pairs.map(({ old }) => old));
  const gone = before.filter((provider) => !remaining.has(provider));
  const both = pairs.flatMap(({ now, old }) =>
    old ? { now, old, name: markdownText(now.name) } : [],
  );

  const moved = (
    from: Support[],
    to: Support,
    say: (name: string, fields: string) => string,
  ): string[] =>
    both.flatMap(({ old, now, name }) => {
      const fields = catalog.fields.filter(
        (field) => supportOf(now, field) === to && from.includes(supportOf(old, field)),
      );
      return fields.length > 0 ? say(name, fieldList(fields)) : [];
    });
  const offers = (verb: string, isOffered: boolean): string[] =>
    both.flatMap(({ old, now, name }) =>
      catalog.capabilities
        .filter((_, at) => now.capabilities[at] === isOffered && old.capabilities[at] !== isOffered)
        .map(({ label }) => `${name} ${verb} ${markdownText(label)}.`),
    );
  const counted = (what: string, partOf: (provider: Provider) => unknown): string[] => {
    const { length } = both.filter(
      ({ old, now }) => JSON.stringify(partOf(old)) !== JSON.stringify(partOf(now)),
    );
    return length > 0
      ? [`The ${what} changed for ${plural(length, catalog.noun, catalog.plural)}.`]
      : [];
  };

  const news = [
    ...gone.map(({ name }) => `${markdownText(name)} is no longer listed.`),
    ...moved(['yes'], 'no', (name, fields) => `${name} lost ${fields}.`),
    ...offers('lost', false),
    ...moved(
      ['yes', 'no'],
      'unknown',
      (name, fields) => `It is no longer known whether ${name} supports ${fields}.`,
    ),
    ...moved(
      ['unknown'],
      'no',
      (name, fields) => `${name} was checked, and does not support ${fields}.`,
    ),
    ...moved(['no', 'unknown'], 'yes', (name, fields) => `${name} gained ${fields}.`),
    ...offers('gained', true),
    ...both
      .filter(({ old, now }) => old.name !== now.name)
      .map(({ old, name }) => `${markdownText(old.name)} is now called ${name}.`),
    ...pairs
      .filter(({ old, now }) => old?.isDummy !== now.isDummy)
      .map(({ now }) => arrivalOf(now)),
  ];
  const details = [
    ...counted('date', ({ updatedAt }) => updatedAt),
    ...counted('public notes', ({ note, fieldNotes }) => [note, fieldNotes]),
    ...counted('id, logo or colour', ({ _id, branding }) => [_id, branding]),
    ...counted('expected score', ({ isDummy, analysis }) => isDummy && analysis),
  ];
  return { news, details };
}

function arrivalOf(provider: Provider): string {
  const name = markdownText(provider.name);
  if (provider.isDummy) return `${name} is coming soon.`;
  const { supportedFieldCount, totalFieldCount } = provider.analysis.stats;
  const score = `${supportedFieldCount} of ${plural(totalFieldCount, 'field')}`;
  return `${name} is new, with ${hasData(provider) ? score : 'no data yet'}.`;
}
