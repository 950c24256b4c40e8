import type { Runnable } from '../../run/runnable';
import type { Entry } from '../contract/listEntries';
import type { LanguageId } from '../requests/languages';
import type { SampleRequest } from '../requests/request';
import type { ServerChoice } from '../requests/servers';
import type { Fact } from '../schema/describeLimits';
import type { Direction } from '../schema/shape';

// What a reference says, as plain data. The page, search and the Markdown copy are views of it.

/** Safe markup, with its links resolved. */
export type Html = string;

export type Part =
  | { kind: 'prose'; html: Html }
  /** One sentence of our own. The role decides how it looks. */
  | { kind: 'note'; role: 'access' | 'fact' | 'plain'; html: Html }
  /** Names what follows it. Search passes over it, as over a type. */
  | { kind: 'caption'; text: string; anchor?: string }
  /** Keeps the address of something that is not worth showing. */
  | { kind: 'anchor'; anchor: string }
  | { kind: 'type'; text: string }
  | { kind: 'facts'; facts: Fact[] }
  | Values
  /** Entries that have pages of their own. Search reads those pages instead. */
  | { kind: 'entries'; entries: EntryLink[] }
  /** Names the objects that a value may be. */
  | { kind: 'objects'; objects: ObjectLink[] }
  /** Stands for the fields of an object, which the browser fetches from the object's page. */
  | { kind: 'leftOut'; object: ObjectLink; direction: Direction }
  | { kind: 'fields'; fields: FieldModel[] }
  | { kind: 'responses'; responses: ResponseModel[] };

export interface EntryLink extends Pick<
  EntryModel,
  'kind' | 'anchor' | 'title' | 'method' | 'target' | 'deprecated'
> {
  href: string;
}

export interface ObjectLink {
  label: string;
  anchor: string;
  href: string;
}

export interface Values {
  kind: 'values';
  label: string;
  /** Short lists stand in a line. The others fold, and described ones take a row a value. */
  form: 'inline' | 'folded' | 'described';
  values: { value: string; description: Html }[];
}

export interface FieldModel {
  name: string;
  anchor: string;
  type: string;
  /** An option is one of the shapes that its parent may take, and no step in a field's path. */
  presence: 'required' | 'optional' | 'option';
  deprecated: boolean;
  /** On an object's page, the one direction in which it is sent. */
  only?: Exclude<Direction, 'both'>;
  about: Part[];
  children: Part[];
}

export interface ResponseModel {
  status: string;
  reason: string;
  anchor: string;
  parts: Part[];
}

export interface Section {
  title: string;
  anchor: string;
  parts: Part[];
}

export interface SamplePanel {
  grammar: string;
  code: string;
  /** Its tab's name, in a frame of several panels. */
  label?: string;
  /** What the contract says about this example. */
  note?: Html;
  /** These are set where we wrote the code, which then holds `hostMark` in the host's place. */
  request?: SampleRequest;
  runnable?: Runnable;
  language?: LanguageId;
}

/** Samples that share a frame, which shows one at a time. */
export interface SampleFrame {
  /** What analytics calls the sample when it is copied. */
  name: string;
  title: string;
  panels: SamplePanel[];
  /** Set for a request. */
  servers?: ServerChoice[];
  /** Its servers are not those of the other operations, so the page's switch does not fit it. */
  hasOwnServers?: boolean;
}

export interface EntryModel extends Pick<Entry, 'method' | 'anchor' | 'deprecated'> {
  /** An object has no method. */
  kind: Entry['kind'] | 'object';
  badges: string[];
  title: string;
  /** An operation's id, or the name of an event or a schema. */
  name?: string;
  /** What follows the method: an operation's path, an event's summary or a schema's name. */
  target: string;
  intro: Part[];
  samples: SampleFrame[];
  sections: Section[];
}

/** The entries of one tag. */
export interface Group extends Section {
  /** Its tag group and parent tags, as one line. */
  within?: string;
  /** The anchor of a tag that has no heading, since it was divided into this group and the next. */
  tagAnchor?: string;
  entries: EntryModel[];
}

export interface Reference {
  /** Fields that stand under the page's own heading, as a named schema's do. */
  parts: Part[];
  groups: Group[];
  /** Schemas that were nested too deep to show in place. Most contracts have none. */
  appendix: Section[];
}

/** What an entry's own page and its own Markdown file say. */
export interface EntryAlone extends Pick<Reference, 'appendix'> {
  entry: EntryModel;
}
