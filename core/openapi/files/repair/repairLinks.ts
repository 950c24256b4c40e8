import { didYouMean } from '../../../problems/nearest';
import { findTarget, refOfMapping } from '../../contract/resolve';
import type {
  Discriminator,
  OpenApiDocument,
  Parameter,
  SchemaObject,
  Tag,
} from '../../contract/types';
import { regExpOf } from '../../schema/regExpOf';
import { removeFrom, walk, type Visit } from '../walk';
import type { Repair } from './repair';
import { repairContradictions } from './repairContradictions';

/** Mends the names by which one part of a well-formed document points at another. */
export function repairLinks(repair: Repair): void {
  const document = repair.document as unknown as OpenApiDocument;
  const undefinedSchemes = new Set<string>();
  for (const visit of walk(document)) {
    const { name } = visit.kind;
    if (name === 'Schema') repairContradictions(visit, repair);
    if (name === 'Schema') repairSchema(visit, repair);
    if (name === 'Parameter') repairParameter(visit);
    if (name === 'Discriminator') repairMapping(visit, repair);
    if (name === 'TagList') repairParents(visit, repair);
    if (name === 'SecurityRequirement')
      findUndefinedSchemes(visit, document, repair).forEach((one) => undefinedSchemes.add(one));
  }

  // Dropping the requirement would tell the reader that no credential is needed.
  for (const name of undefinedSchemes) {
    ((document.components ??= {}).securitySchemes ??= {})[name] = {
      type: 'unknown',
      description: 'The contract does not say how this credential is sent.',
    };
  }
  if (document.paths) {
    const withSlash = (key: string): string => (/^(\/|x-)/.test(key) ? key : `/${key}`);
    const paths = Object.entries(document.paths).map(([key, item]) => [withSlash(key), item]);
    document.paths = Object.fromEntries(paths);
  }
}

function repairSchema({ node, path }: Visit, { document, report }: Repair): void {
  const { $dynamicRef, pattern } = node as SchemaObject;
  if ($dynamicRef !== undefined && findTarget(document, $dynamicRef) === undefined) {
    report([...path, '$dynamicRef'], `$dynamicRef "${$dynamicRef}" points at nothing.`);
    delete node.$dynamicRef;
  }
  if (typeof pattern === 'string' && !regExpOf(pattern))
    report(
      [...path, 'pattern'],
      'This is not a JavaScript regular expression, so it is not checked.',
    );
}

/** Some generators wrap a plain parameter in any media type, which must not put it in quotes. */
function repairParameter({ node }: Visit): void {
  const { content = {} } = node as Partial<Parameter>;
  const media = Object.keys(content).length === 1 ? content['*/*'] : undefined;
  if (typeof media?.schema !== 'object' || media.schema.type !== 'string') return;
  Object.assign(node, { ...media, ...node });
  delete node.content;
}

function repairMapping({ node, path }: Visit, { document, report }: Repair): void {
  const isBroken = (target: unknown, ...keys: string[]): boolean => {
    if (findTarget(document, refOfMapping(String(target))) !== undefined) return false;
    const severity = /[#/]/.test(String(target)) ? 'lesser' : 'warning';
    report([...path, ...keys], `There is no schema "${target}" to map to.`, severity);
    return true;
  };
  const { mapping = {}, defaultMapping } = node as Partial<Discriminator>;
  removeFrom(mapping, (target, value) => isBroken(target, 'mapping', value));
  if (defaultMapping && isBroken(defaultMapping, 'defaultMapping')) delete node.defaultMapping;
}

function repairParents({ node, path }: Visit, { report }: Repair): void {
  const tags = node as unknown as Tag[];
  const byName = new Map<string | undefined, Tag>(tags.map((tag) => [tag.name, tag]));
  tags.forEach((tag, index) => {
    if (tag.parent === undefined) return;
    const above = new Set([byName.get(tag.parent)]);
    for (const one of above) above.add(byName.get(one?.parent));
    if (byName.has(tag.parent) && !above.has(tag)) return;
    const cause = above.has(tag)
      ? 'This tag is nested in itself.'
      : `There is no tag "${tag.parent}".`;
    report([...path, String(index), 'parent'], cause, 'warning');
    delete tag.parent;
  });
}

function findUndefinedSchemes(
  { node, path }: Visit,
  document: OpenApiDocument,
  { report }: Repair,
): string[] {
  const schemes = document.components?.securitySchemes ?? {};
  const missing: string[] = [];
  for (const name of Object.keys(node).filter((key) => !Object.hasOwn(schemes, key))) {
    // OpenAPI 3.2 also lets a requirement name its scheme by address.
    const addressed = name.startsWith('#') && findTarget(document, name);
    const known = Object.keys(schemes).find((key) => schemes[key] === addressed);
    if (known) {
      node[known] = node[name];
      removeFrom(node, (_scopes, key) => key === name);
    } else {
      const hint = didYouMean(name, Object.keys(schemes));
      report([...path, name], `There is no \`${name}\` security scheme defined.${hint}`, 'warning');
      missing.push(name);
    }
  }
  return missing;
}
