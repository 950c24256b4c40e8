import type { BlockContent, Heading, Link, List, Paragraph, PhrasingContent } from 'mdast';
import { plainCode } from '../../core/openapi/reference/describeSamples';
import type {
  EntryAlone,
  EntryModel,
  FieldModel,
  Part,
  Reference,
  ResponseModel,
  SampleFrame,
  Section,
  Values,
} from '../../core/openapi/reference/model';
import { markdownPath } from '../../core/products/addresses';
import { say } from '../../core/texts/say';
import { absoluteUrl } from './simplify';
import { proseCopy } from './toMarkdown';

const oneLine = (value: string): string => value.replace(/[ \t\r\n]+/g, ' ');
const text = (value: string): PhrasingContent => ({ type: 'text', value: oneLine(value) });
const code = (value: string): PhrasingContent => ({ type: 'inlineCode', value: oneLine(value) });
const marked = (type: 'strong' | 'emphasis', ...children: PhrasingContent[]): PhrasingContent => ({
  type,
  children,
});
const line = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const heading = (depth: number, title: string): Heading =>
  ({ type: 'heading', depth, children: [text(title.trim())] }) as Heading;
const list = (items: BlockContent[][]): List => ({
  type: 'list',
  children: items.map((children) => ({ type: 'listItem', children })),
});

const isOneLine = (blocks?: BlockContent[]): blocks is [Paragraph] =>
  blocks?.length === 1 && blocks[0]?.type === 'paragraph';

function routeCopy(entry: Pick<EntryModel, 'kind' | 'method' | 'target'>): PhrasingContent[] {
  const [method, { target }] = [(entry.method || say('object')).toUpperCase(), entry];
  return entry.kind === 'event'
    ? [code(method), text(` ${target}`)]
    : [code(`${method} ${target}`)];
}

const mostRepeatedValues = 8;

/** A reference as Markdown. `url` is the page that shows it. */
export function modelCopy(model: Reference | EntryAlone, url: string): BlockContent[] {
  // An entry that stands alone has its title as the first heading.
  const top = 'entry' in model ? 1 : 3;
  const firstResponses = new Map<string, string>();
  const prose = (html: string): BlockContent[] => proseCopy(html, url);

  /** An address with an anchor has no file of its own. */
  const linkToCopy = (title: string, href: string): Link => ({
    type: 'link',
    url: absoluteUrl(href.includes('#') ? href : markdownPath(href), url),
    children: [text(title)],
  });

  /** In a file of one entry, a long list of values is never far from its first place. */
  const listed = new Set<string>();
  const isRepeated = ({ values }: Values): boolean =>
    'entry' in model &&
    values.length > mostRepeatedValues &&
    listed.size === listed.add(JSON.stringify(values)).size;

  function sectionCopy(level: number, { title, parts }: Section): BlockContent[] {
    return [heading(level, title), ...parts.flatMap(partCopy)];
  }

  /** Samples stand beside the fields on the page. In one column they read best last. */
  function entryCopy(entry: EntryModel): BlockContent[] {
    const marks = [...(entry.deprecated ? ['deprecated'] : []), ...entry.badges].join(', ');
    return [
      heading(top, entry.title),
      line(...routeCopy(entry), text(marks && ` (${marks})`)),
      ...entry.intro.flatMap(partCopy),
      ...entry.sections.flatMap((section) => sectionCopy(top + 1, section)),
      ...(entry.samples.length > 0 ? [heading(top + 1, 'Examples')] : []),
      ...entry.samples.flatMap(samplesCopy),
    ];
  }

  /** "`name` *type* required: description. Limits", in the page's own words, over the field's children. */
  function fieldCopy(field: FieldModel): BlockContent[] {
    const { name, type, presence, deprecated, about, children } = field;
    const isOption = presence === 'option';
    const traits = [!isOption && presence, deprecated && 'deprecated'].filter(Boolean);
    const head = [
      isOption ? marked('strong', text(name)) : code(name),
      ...(type ? [text(' '), marked('emphasis', text(type))] : []),
      ...traits.map((trait) => text(` ${trait}`)),
    ];
    const parts = about.map(partCopy).filter((blocks) => blocks.length > 0);
    const said: PhrasingContent[] = [];
    for (let next = parts[0]; isOneLine(next); next = parts[0]) {
      said.push(text(said.length === 0 ? ': ' : ' '), ...next[0].children);
      parts.shift();
    }
    return [line(...head, ...said), ...parts.flat(), ...children.flatMap(partCopy)];
  }

  /** Most operations share their error responses. The first stays whole and the rest point to it. */
  function responseCopy({ status, reason, anchor, parts }: ResponseModel): BlockContent[] {
    const content = JSON.stringify([status, parts]).replaceAll(anchor, '');
    const first = firstResponses.get(content);
    if (!first && parts.some(({ kind }) => kind === 'fields')) firstResponses.set(content, anchor);
    const body = first
      ? [line(text('See '), linkToCopy('the same response above', `#${first}`), text('.'))]
      : parts.flatMap(partCopy);
    return [heading(top + 2, `${status} ${reason}`), ...body];
  }

  function valuesCopy({ label, form, values }: Values): BlockContent[] {
    const names = [...values.flatMap(({ value }) => [text(' '), code(value)]).slice(1), text('.')];
    if (form === 'inline') return [line(text(`${label} `), ...names)];
    if (form === 'folded') return [line(text(`${label}:`)), line(...names)];
    const items = values.map(({ value, description }) => {
      const blocks = prose(description);
      const [meaning] = blocks;
      return meaning?.type === 'paragraph'
        ? [line(code(value), text(': '), ...meaning.children)]
        : [line(code(value)), ...blocks];
    });
    return [line(text(`${label}:`)), list(items)];
  }

  function samplesCopy(frame: SampleFrame): BlockContent[] {
    const title = frame.servers ? code(frame.title) : text(frame.title);
    return frame.panels.flatMap(({ label, note = '', grammar, code: sample }): BlockContent[] => [
      line(marked('strong', title, text(label ? ` (${label})` : ''))),
      ...prose(note),
      { type: 'code', lang: grammar, value: plainCode(frame, sample).replace(/[\r\n]+$/, '') },
    ]);
  }

  function partCopy(part: Part): BlockContent[] {
    switch (part.kind) {
      case 'prose':
        return prose(part.html);
      case 'note':
        return prose(`<p>${part.html}${part.role === 'fact' ? '.' : ''}</p>`);
      case 'caption':
      case 'type':
        return [line(text(part.text))];
      case 'facts':
        return [
          line(
            ...part.facts.flatMap(([label, value], index) => [
              text(`${index > 0 ? ' · ' : ''}${label} `),
              code(value),
            ]),
            text('.'),
          ),
        ];
      case 'values':
        return part.form === 'described' && isRepeated(part)
          ? [line(text(`${part.label}: as listed above.`))]
          : valuesCopy(part);
      case 'entries':
        return [
          list(
            part.entries.map((entry) => [
              line(linkToCopy(entry.title, entry.href), text(' '), ...routeCopy(entry)),
            ]),
          ),
        ];
      case 'objects':
        return [
          line(
            text(part.objects.length > 1 ? 'Objects' : 'Object'),
            ...part.objects.flatMap(({ label, href }, index) => [
              text(index > 0 ? ', ' : ' '),
              linkToCopy(label, href),
            ]),
            text('.'),
          ),
        ];
      case 'anchor':
      case 'leftOut':
        return [];
      case 'fields':
        return part.fields.length > 0 ? [list(part.fields.map(fieldCopy))] : [];
      case 'responses':
        return part.responses.flatMap(responseCopy);
    }
  }

  if ('entry' in model)
    return [...entryCopy(model.entry), ...model.appendix.flatMap((one) => sectionCopy(2, one))];
  return [
    ...model.parts.flatMap(partCopy),
    ...model.groups.flatMap((group) => [
      ...sectionCopy(2, {
        ...group,
        title: [group.within, group.title].filter(Boolean).join(' › '),
      }),
      ...group.entries.flatMap(entryCopy),
    ]),
    ...model.appendix.flatMap((schema) => sectionCopy(3, schema)),
  ];
}
