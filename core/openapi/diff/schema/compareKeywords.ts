import isEqual from 'fast-deep-equal';
import { stringifyJson } from '../../contract/json';
import type { SchemaObject, Xml } from '../../contract/types';
import { every, keyword } from '../../schema/collectParts';
import { valuesChoosing } from '../../schema/discriminator';
import { breaksBoth, code, narrows, pairBy, unsure, widens, type Difference } from '../difference';
import { limitKeywords } from './compareLimits';
import type { SchemaDifference, Value } from './value';

const notes = new Set(
  `title summary description example examples externalDocs $comment $id id $anchor $dynamicAnchor
  $defs definitions $schema $vocabulary`.split(/\s+/),
);

const compared = new Set([
  ...limitKeywords,
  ...`$ref $dynamicRef allOf anyOf oneOf not if then else type nullable enum const required
  properties patternProperties additionalProperties unevaluatedProperties propertyNames
  dependentSchemas items prefixItems unevaluatedItems contains contentSchema discriminator xml
  readOnly writeOnly deprecated`.split(/\s+/),
]);

/** Whether a keyword only describes, so that no change to it can concern a client. */
export const isNote = (key: string): boolean => notes.has(key) || key.startsWith('x-');

/** The $ref to nothing for which loading has put this schema. */
export function undefinedRefOf({ $comment }: SchemaObject): string | undefined {
  return /^Undefined: (.*)$/s.exec(String($comment))?.[1];
}

/** The keywords that neither limit a value nor hold other schemas, and those that we do not know. */
export function compareKeywords(name: string, before: Value, after: Value): SchemaDifference[] {
  const unknownOf = ({ parts }: Value): [string, unknown][] =>
    parts.all.flatMap(Object.entries).filter(([key]) => !compared.has(key) && !isNote(key));
  const { removed, added } = pairBy(unknownOf(before), unknownOf(after), stringifyJson);
  const changed = new Set([...removed, ...added].map(([key]) => key));
  return [
    ...compareDiscriminator(name, before, after),
    ...(isEqual(xmlOf(before, name), xmlOf(after, name))
      ? []
      : [{ ...breaksBoth(`In XML, ${name} is written another way.`), isOnlyInXml: true }]),
    ...[...changed].map((key) =>
      unsure(breaksBoth(`The keyword ${code(key)} of ${name} changed.`)),
    ),
  ];
}

function compareDiscriminator(name: string, before: Value, after: Value): Difference[] {
  const [old, now] = [before, after].map(({ parts }) => keyword(parts, 'discriminator'));
  if (old?.propertyName !== now?.propertyName) {
    const [from, to] = [old, now].map((one) => (one ? code(one.propertyName) : 'none'));
    const text = `The field that tells the kind of ${name} went from ${from} to ${to}.`;
    return [old && now ? breaksBoth(text) : unsure(now ? narrows(text) : widens(text))];
  }
  if (!old || !now) return [];
  const { removed, added } = pairBy(
    valuesChoosing(before.contract, old, before.parts),
    valuesChoosing(after.contract, now, after.parts),
    String,
  );
  const field = code(now.propertyName);
  return [
    ...removed.map((value) => narrows(`The ${field} ${code(value)} no longer means ${name}.`)),
    ...added.map((value) => widens(`The ${field} ${code(value)} now means ${name}.`)),
    ...(old.defaultMapping === now.defaultMapping
      ? []
      : [unsure(breaksBoth(`An absent or unknown ${field} now means another kind.`))]),
  ];
}

function xmlOf({ parts }: Value, ownName: string): unknown[] {
  const xml: Xml = Object.assign({}, ...every(parts, 'xml'));
  const isList = every(parts, 'type').includes('array');
  const usual = xml.attribute ? 'attribute' : isList && !xml.wrapped ? 'none' : 'element';
  return [xml.name ? code(xml.name) : ownName, xml.namespace, xml.prefix, xml.nodeType ?? usual];
}
