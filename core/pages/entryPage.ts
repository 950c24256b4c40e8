import type { SampleChoice } from '../preferences/sampleChoices';

export interface EntryListItem {
  title: string;
  /** Empty for an event. */
  method: string;
  /** The operation's path, or the event's summary. */
  target: string;
  group: string;
  /** The path of its page, without the site's base path. */
  path: string;
}

/** The page of one operation or event, apart from its block. */
export interface EntryPageFacts extends EntryListItem {
  description: string;
  reference: { path: string; title: string };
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
