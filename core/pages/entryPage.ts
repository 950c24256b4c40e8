import type { SampleChoice } from '../preferences/sampleChoices';

export interface EntryListItem {
  title: string;
  /** Empty for an event or an object. */
  method: string;
  /** The operation's path, the event's summary or the schema's name. */
  target: string;
  group: string;
  /** Without the site's base path. It has an anchor if the entry has no page of its own. */
  path: string;
}

/** The page of one operation, event or object, apart from its block. */
export interface EntryPageFacts extends EntryListItem {
  description: string;
  reference: { path: string; title: string };
  isUnlisted: boolean;
  block: string;
  choices: SampleChoice[];
  previous?: EntryListItem;
  next?: EntryListItem;
}

export interface EntryPageFile {
  facts: EntryPageFacts;
  html: string;
  anchors?: string[];
  links?: string[];
}

/** Tells whether several of these have a title, so that a list must show their paths too. */
export function twinsAmong(all: { title: string }[]): (title: string) => boolean {
  const counts = new Map<string, number>();
  for (const { title } of all) counts.set(title, (counts.get(title) ?? 0) + 1);
  return (title) => (counts.get(title) ?? 0) > 1;
}
