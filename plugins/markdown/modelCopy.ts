import type { Element, ElementContent } from 'hast';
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
import { element, isTag, parseShared, text } from '../../core/pages/html';
import { markdownPath } from '../../core/products/addresses';
import { boldLine } from './prose';

const code = (value: string): Element => element('code', [text(value)]);
const line = (...content: ElementContent[]): Element => element('p', content);
const heading = (level: number, title: string): Element => element(`h${level}`, [text(title)]);

/** An address with an anchor has no file of its own. */
const linkToCopy = (title: string, href: string): Element =>
  element('a', [text(title)], { href: href.includes('#') ? href : markdownPath(href) });

function routeCopy(entry: Pick<EntryModel, 'kind' | 'method' | 'target'>): ElementContent[] {
  const [method, { target }] = [entry.method.toUpperCase(), entry];
  return entry.kind === 'event'
    ? [code(method), text(` ${target}`)]
    : [code(`${method} ${target}`.trim())];
}

const mostRepeatedValues = 8;

/** A reference as the plain HTML that Markdown can say. */
export function modelCopy(model: Reference | EntryAlone): ElementContent[] {
  // An entry that stands alone has its title as the first heading.
  const top = 'entry' in model ? 1 : 3;
  const firstResponses = new Map<string, string>();

  /** In a file of one entry, a long list of values is never far from its first place. */
  const listed = new Set<string>();
  const isRepeated = ({ values }: Values): boolean =>
    'entry' in model &&
    values.length > mostRepeatedValues &&
    listed.size === listed.add(JSON.stringify(values)).size;

  function sectionCopy(level: number, { title, parts }: Section): ElementContent[] {
    return [heading(level, title), ...parts.flatMap(partCopy)];
  }

  /** Samples stand beside the fields on the page. In one column they read best last. */
  function entryCopy(entry: EntryModel): ElementContent[] {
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
  function fieldCopy({ name, type, presence, deprecated, about, children }: FieldModel): Element {
    const isOption = presence === 'option';
    const traits = [!isOption && presence, deprecated && 'deprecated'].filter(Boolean);
    const first = line(
      element(isOption ? 'strong' : 'code', [text(name)]),
      text(' '),
      element('em', [text(type)]),
      text(traits.map((trait) => ` ${trait}`).join('')),
    );
    const blocks = about.flatMap(partCopy);
    for (let next = blocks[0]; isTag(next, 'p'); next = blocks[0]) {
      first.children.push(text(first.children.length === 4 ? ': ' : ' '), ...next.children);
      blocks.shift();
    }
    return element('li', [first, ...blocks, ...children.flatMap(partCopy)]);
  }

  /** Most operations share their error responses. The first stays whole and the rest point to it. */
  function responseCopy({ status, reason, anchor, parts }: ResponseModel): ElementContent[] {
    const content = JSON.stringify([status, parts]).replaceAll(anchor, '');
    const first = firstResponses.get(content);
    if (!first && parts.some(({ kind }) => kind === 'fields')) firstResponses.set(content, anchor);
    const pointer = element('a', [text('the same response above')], { href: `#${first}` });
    const body = first ? [line(text('See '), pointer, text('.'))] : parts.flatMap(partCopy);
    return [heading(top + 2, `${status} ${reason}`), ...body];
  }

  function partCopy(part: Part): ElementContent[] {
    switch (part.kind) {
      case 'prose':
        return parseShared(part.html);
      case 'note':
        return [line(...parseShared(part.html), text(part.role === 'fact' ? '.' : ''))];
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
          element(
            'ul',
            part.entries.map(({ kind, title, href, method, target }) =>
              element('li', [
                linkToCopy(title, href),
                text(': '),
                ...routeCopy({ kind, method, target }),
              ]),
            ),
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
        return [element('ul', part.fields.map(fieldCopy))];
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

function valuesCopy({ label, form, values }: Values): ElementContent[] {
  const listed = [...values.flatMap(({ value }) => [text(' '), code(value)]).slice(1), text('.')];
  if (form === 'inline') return [line(text(`${label} `), ...listed)];
  const items = values.map(({ value, description }) => {
    const [meaning] = parseShared(description);
    const rest = isTag(meaning, 'p') ? [text(': '), ...meaning.children] : parseShared(description);
    return element('li', [code(value), ...rest]);
  });
  return [line(text(`${label}:`)), form === 'folded' ? line(...listed) : element('ul', items)];
}

function samplesCopy(frame: SampleFrame): ElementContent[] {
  const title = frame.servers ? code(frame.title) : text(frame.title);
  return frame.panels.flatMap(({ label, note = '', grammar, code: sample }) => [
    boldLine(label ? [title, text(` (${label})`)] : [title]),
    ...parseShared(note),
    element('pre', [
      element('code', [text(plainCode(frame, sample))], { className: [`language-${grammar}`] }),
    ]),
  ]);
}
