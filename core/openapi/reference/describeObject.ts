import { say } from '../../texts/say';
import { anchorWithin } from '../anchorWithin';
import type { Entry } from '../contract/listEntries';
import type { ApiObject } from '../contract/objects/listObjects';
import { findTarget } from '../contract/resolve';
import type { Body, Contract, Schema } from '../contract/types';
import type { Describing } from './describeBody';
import { exampleFrame, examplesOf } from './describeExamples';
import { describeRoot } from './describeFields';
import type { EntryModel, Part, Section } from './model';
import { linksTo, namingOf } from './namingOf';
import { note, prose } from './prose';

/** An error is often the same everywhere, and then a list would only repeat the reference. */
const mostListedFailures = 10;

/** An object's fields, an example, and what takes, returns or holds it. */
export function describeObject(object: ApiObject, { reader, links }: Describing): EntryModel {
  const { contract, anchors } = reader;
  const { schema, takenBy, returnedBy, errorOf, partOf } = object;
  const claim = (name: string): string => anchors.claim(anchorWithin(object.anchor, name));
  const fieldsAt = claim('fields');
  const shape = reader.read(schema, fieldsAt, 'both');
  const fields = describeRoot({ ...shape, object: undefined }, links);

  const listed = (all: (Entry | ApiObject)[]): Part[] => linksTo(contract, all, links);
  const failures =
    errorOf.length > mostListedFailures
      ? [note(`${errorOf.length} ${say('operations')}`)]
      : listed(errorOf);
  const uses: [title: string, name: string, parts: Part[]][] = [
    ['Returned by', 'returned-by', listed(returnedBy.filter(({ kind }) => kind !== 'event'))],
    ['Sent with', 'sent-with', listed(returnedBy.filter(({ kind }) => kind === 'event'))],
    ['Taken by', 'taken-by', listed(takenBy)],
    ['The error of', 'error-of', failures],
    ['Part of', 'part-of', listed(partOf)],
  ];
  const examples = examplesOf(contract, exampleBody(contract, object), links).slice(0, 1);
  const unnamed = examples.map((example) => ({ ...example, label: '', note: undefined }));
  return {
    ...namingOf(contract, object),
    deprecated: shape.deprecated,
    badges: [],
    intro: prose(shape.description, links),
    samples: examples.length > 0 ? [exampleFrame(object.name, say('Example'), unnamed)] : [],
    sections: [
      { title: say('Fields'), anchor: fieldsAt, parts: fields },
      ...uses
        .filter(([, , parts]) => parts.length > 0)
        .map(([title, name, parts]): Section => ({
          title: say(title),
          anchor: claim(name),
          parts,
        })),
    ],
  };
}

/** A body that is this object and has an example of the contract's, or else one made for it. */
function exampleBody({ document }: Contract, { schema, returnedBy, errorOf }: ApiObject): Body {
  const isIt = (one?: Schema): boolean =>
    typeof one === 'object' && one.$ref !== undefined && findTarget(document, one.$ref) === schema;
  const given = [...returnedBy, ...errorOf]
    .toSorted((a, b) => Number(b.method === 'get') - Number(a.method === 'get'))
    .flatMap(({ kind, body, responses }) =>
      kind === 'event' ? [body] : responses.map(([, response]) => response),
    )
    .map((body) => body?.content?.['application/json'])
    .find((media) => isIt(media?.schema) && (media?.example ?? media?.examples));
  return { content: { 'application/json': given ?? { schema } } };
}
