import type { RecordKind } from '../records';

/** One heading, field or listed value as it stands on a page, with the text that belongs to it. */
export interface Passage {
  kind: RecordKind;
  title: string;
  anchor: string;
  /** The anchor of the section of an entry that a field stands in. */
  under: string;
  /** The headings above it. */
  trail: string[];
  text: string;
  code: string[];
  route?: string;
  alias?: string;
  platforms?: string[];
}

type Start = Pick<Passage, 'kind' | 'title'> & Partial<Passage>;

/** Where text is being read. */
export interface Context {
  /** Takes the text in place of the current section. */
  owner?: Passage;
  /** The section of an entry that this stands in, such as "Request body". */
  within?: { title: string; anchor: string };
  platforms?: string[];
}

export const tidy = (text: string): string => text.replace(/[\s\u200b]+/g, ' ').trim();

/** Collects a page's passages in reading order. The first is the page's own. */
export class Passages {
  readonly all: Passage[] = [];
  private headings: { level: number; title: string }[] = [];
  readonly page = this.add({ kind: 'page', title: '' }, {});
  section = this.page;

  add(start: Start, { within, platforms }: Context): Passage {
    const trail = [...this.headings, ...(within ? [within] : [])].map(({ title }) => title);
    const passage = {
      anchor: '',
      under: '',
      trail,
      platforms,
      ...start,
      title: tidy(start.title),
      text: '',
      code: [],
    };
    this.all.push(passage);
    return passage;
  }

  startSection(level: number, start: Start, context: Context): void {
    this.headings = this.headings.filter((heading) => heading.level < level);
    this.section = this.add(start, context);
    this.headings.push({ level, title: this.section.title });
  }

  /** A heading that has a passage elsewhere. */
  standUnder(level: number, title: string): void {
    this.headings = [...this.headings.filter((heading) => heading.level < level), { level, title }];
  }

  ownerIn({ owner }: Context): Passage {
    return owner ?? this.section;
  }
}
