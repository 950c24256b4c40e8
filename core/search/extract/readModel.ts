import { plainCode } from '../../openapi/reference/describeSamples';
import type {
  EntryModel,
  FieldModel,
  Html,
  Part,
  Reference,
  Section,
} from '../../openapi/reference/model';
import { parseShared } from '../../pages/html';
import type { Context, Passages } from './Passages';
import { readProse } from './readProse';

interface FieldContext extends Context {
  /** The dotted name of the field that this stands in. */
  parent?: string;
}

/** Adds a passage for each group, entry, field and response of a reference. */
export function readModel(
  model: Reference,
  passages: Passages,
  outer: Context,
  ungrouped: EntryModel[] = [],
): void {
  const inSection = { platforms: outer.platforms };

  function say(text: string, context: Context): void {
    passages.ownerIn(context).text += ` ${text} `;
  }

  function sayHtml(html: Html, context: Context): void {
    say('', context);
    readProse(parseShared(html), passages, context);
  }

  function readSection(level: number, { title, anchor, parts }: Section): void {
    passages.startSection(level, { kind: 'section', title, anchor }, inSection);
    readParts(parts, inSection);
  }

  function readEntry(entry: EntryModel): void {
    const { kind, title, anchor, name, method, target } = entry;
    const names =
      kind === 'operation'
        ? { alias: name, route: `${method.toUpperCase()} ${target}` }
        : { alias: kind === 'object' ? name : undefined };
    passages.startSection(3, { kind, title, anchor, ...names }, inSection);
    if (kind === 'event') say(`${target}${entry.deprecated ? ' deprecated' : ''}.`, inSection);
    readParts(entry.intro, inSection);
    for (const frame of entry.samples) {
      passages.section.code.push(
        frame.title,
        ...frame.panels.map(({ code }) => plainCode(frame, code)),
      );
    }
    entry.sections.forEach((within) => readParts(within.parts, { ...inSection, within }));
  }

  function readField(field: FieldModel, context: FieldContext): void {
    const { parent, within } = context;
    const isOption = field.presence === 'option';
    const title = parent ? `${parent}${isOption ? ': ' : '.'}${field.name}` : field.name;
    const owner = passages.add(
      { kind: 'field', title, anchor: field.anchor, under: within?.anchor ?? '' },
      context,
    );
    const inside = { ...context, owner, parent: isOption ? parent : title };
    if (field.deprecated) say('deprecated', inside);
    readParts([...field.about, ...field.children], inside);
  }

  function readParts(parts: Part[], context: FieldContext): void {
    for (const part of parts) {
      if (part.kind === 'prose' || part.kind === 'note') sayHtml(part.html, context);
      if (part.kind === 'facts') say(part.facts.map((fact) => fact.join(' ')).join(' · '), context);
      if (part.kind === 'fields') part.fields.forEach((field) => readField(field, context));
      if (part.kind === 'values') {
        if (part.form === 'inline') say(part.label, context);
        for (const { value, description } of part.values) {
          say(value, context);
          if (part.form === 'described') sayHtml(description, context);
        }
      }
      if (part.kind === 'responses') {
        for (const { status, reason, anchor, parts: inside } of part.responses) {
          const under = passages.section.anchor;
          const owner = passages.add(
            { kind: 'value', title: `${status} ${reason}`, anchor, under },
            inSection,
          );
          readParts(inside, { ...inSection, owner, within: owner });
        }
      }
    }
  }

  readParts(model.parts, outer);
  ungrouped.forEach(readEntry);
  for (const group of model.groups) {
    readSection(2, group);
    group.entries.forEach(readEntry);
  }
  model.appendix.forEach((schema) => readSection(3, schema));
}
