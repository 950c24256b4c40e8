import { kebab } from '../contract/anchors';
import type { Entry } from '../contract/listEntries';
import type { Contract, Schema } from '../contract/types';
import { credentialsOf } from '../requests/credentials';
import type { LanguageId } from '../requests/languages';
import { ShapeReader } from '../schema/ShapeReader';
import { describeRoot } from './describeFields';
import { describeSamples } from './describeSamples';
import { describeSections, type Describing } from './describeSections';
import type { EntryModel, Part, Reference, Section } from './model';
import { code, prose, type LinkResolver } from './prose';

/** Operations or events under their tags, in the order of the contract's tag list. */
export function describeReference(
  contract: Contract,
  entries: Entry[],
  links: LinkResolver = String,
  language: LanguageId = 'curl',
): Reference {
  const page = { reader: new ShapeReader(contract), links };
  const { anchors } = page.reader;
  entries.forEach(({ anchor }) => anchors.claim(anchor));
  const declared = contract.document.tags ?? [];
  const tags = new Set([...declared.map(({ name }) => name), ...entries.map(({ tag }) => tag)]);

  const groups = [...tags].flatMap((tag) => {
    const members = entries.filter((entry) => entry.tag === tag);
    if (members.length === 0) return [];
    return {
      title: tag,
      anchor: anchors.claim(kebab(tag) || 'operations'),
      parts: prose(declared.find(({ name }) => name === tag)?.description, links),
      entries: members.map((entry) => describeEntry(entry, page, language)),
    };
  });
  return { parts: [], groups, appendix: appendixOf(page) };
}

/** The fields of one schema, with anchors under `anchor`. */
export function describeSchema(
  contract: Contract,
  schema: Schema,
  anchor: string,
  links: LinkResolver,
): Reference {
  const reader = new ShapeReader(contract);
  const parts = describeRoot(reader.read(schema, anchor, 'both'), links);
  return { parts, groups: [], appendix: appendixOf({ reader, links }) };
}

function appendixOf({ reader, links }: Describing): Section[] {
  return reader.appendix().map(({ name, anchor, shape }) => ({
    title: name,
    anchor,
    parts: [...prose(shape.description, links), ...describeRoot(shape, links)],
  }));
}

function describeEntry(entry: Entry, page: Describing, language: LanguageId): EntryModel {
  const { kind, method, anchor, deprecated, name, summary = '' } = entry;
  const { contract } = page.reader;
  const naming =
    kind === 'event'
      ? { title: name, name, target: summary }
      : {
          title: summary.trim() || `${method.toUpperCase()} ${name}`,
          name: entry.operationId,
          target: name,
        };
  return {
    kind,
    method,
    anchor,
    deprecated,
    ...naming,
    intro: [...prose(entry.description, page.links), ...accessOf(contract, entry)],
    samples: describeSamples(contract, entry, page.links, language),
    sections: describeSections(entry, page),
  };
}

function accessOf(contract: Contract, { security, scopes }: Entry): Part[] {
  const ways = security.map(
    (way) =>
      credentialsOf(contract, way)
        .map(({ label }) => code(label))
        .join(' and ') || 'none',
  );
  return Object.entries({ Authentication: ways.join(', or '), Scopes: scopes.map(code).join(', ') })
    .filter(([, list]) => list)
    .map(([label, list]) => ({ kind: 'note', role: 'access', html: `${label}: ${list}` }));
}
