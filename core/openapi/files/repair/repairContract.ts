import type { JsonObject } from '../../contract/json';
import type { OpenApiDocument } from '../../contract/types';
import { spellingOf, type Origins } from '../Origins';
import type { ProblemList } from '../ProblemList';
import { kindOfChild, removeFrom, walk } from '../walk';
import type { Repair } from './repair';
import { repairLinks } from './repairLinks';
import { repairValue } from './repairValue';

/** Makes a bundled document what `OpenApiDocument` promises, by mending or dropping the rest. */
export function repairContract(
  document: JsonObject,
  origins: Origins,
  problems: ProblemList,
): OpenApiDocument {
  const repair: Repair = {
    document,
    spell: (value, path) => spellingOf(value, origins.find(document, path)),
    report: (path, message, severity = 'lesser') =>
      problems.add(severity, origins.find(document, path), message),
  };
  for (const visit of walk(document)) {
    const { node, path } = visit;
    for (const key of Object.keys(node)) {
      const kind = kindOfChild(visit, key);
      if (kind) node[key] = repairValue(node[key], kind, [...path, key], repair);
    }
    removeFrom(node, (value) => value === undefined);
  }
  document.info = { title: 'API', version: '', ...(document.info as object) };
  repairLinks(repair);
  return document as unknown as OpenApiDocument;
}
