import {
  bundleDocument,
  createConfig,
  isAbsoluteUrl,
  lintDocument,
  normalizeTypes,
  normalizeVisitors,
  resolveDocument,
  walkDocument,
  type Config,
  type Document,
  type LocationObject,
  type NormalizedProblem,
  type ResolveResult,
  type UserContext,
} from '@redocly/openapi-core';
import { isObject, type JsonObject } from '../contract/json';
import { pathOfRef } from '../contract/resolve';
import type { OverlaySource } from '../contractSource';
import { grammars, readable, type Grammar, type Version } from './grammar';
import type { LocalResolver } from './LocalResolver';
import { isMarkerKey } from './internal/markers';
import { ProblemList } from './ProblemList';

export interface Reading {
  document: Document;
  version: Version;
  overlays: OverlaySource[];
  resolver: LocalResolver;
  problems: ProblemList;
}

/** Joins a contract's files and overlays into one document, checked against its version's grammar. */
export async function bundleContract(reading: Reading): Promise<JsonObject> {
  const { document, version, resolver: externalRefResolver, problems } = reading;
  const config = await createConfig({
    resolve: { doNotResolveExamples: true },
    rules: { struct: 'error' },
  });
  const customTypes = grammars[version];
  const types = version === 'oas2' ? customTypes : readable;
  const root = document.parsed as JsonObject;

  async function join(problemsOfPass: ProblemList): Promise<void> {
    await checkReferences({ ...reading, problems: problemsOfPass }, types, config);
    problemsOfPass.throwIfAnyError();
    if (!isObject(root.components)) delete root.components;
    await bundleDocument({ document, config, types, externalRefResolver });
  }

  // An overlay sees the contract as one file. What is wrong only before it is applied is no problem.
  if (reading.overlays.length > 0) {
    await join(new ProblemList());
    // Its modules take a tenth of a second to load, and most contracts have no overlay.
    const { applyOverlays } = await import('./overlays/applyOverlays');
    await applyOverlays(reading, config);
  }
  for (const problem of await lintDocument({
    document,
    config,
    customTypes,
    externalRefResolver,
  })) {
    const [location] = problem.location;
    const hint = problem.suggest[0] ? ` Did you mean "${problem.suggest[0]}"?` : '';
    if (location && !isAllowed(problem, version))
      problems.add(
        'warning',
        asWritten(location, reading),
        problem.message.replace(/\.?$/, '.') + hint,
      );
  }
  await join(problems);
  return root;
}

/** After an overlay, the root document holds parts of other files. */
function asWritten(
  location: LocationObject,
  { document, overlays, resolver }: Reading,
): LocationObject {
  if (overlays.length === 0 || location.source !== document.source) return location;
  const path = pathOfRef(location.pointer ?? '#')?.filter((key) => key !== '') ?? [];
  const { source, pointer } = resolver.origins.find(document.parsed as object, path);
  return { ...location, source, pointer } as LocationObject;
}

/** What Redocly's rule reports although it is right. */
function isAllowed({ message, location }: NormalizedProblem, version: Version): boolean {
  const pointer = location[0]?.pointer ?? '';
  if (/`(integer|number)` but got `bigint`/.test(message)) return true;
  if (isMarkerKey(pointer.replace(/.*\//, '')) && /not expected here/.test(message)) return true;
  // `version: 1.0` without quotes is wrong, but everyone means the text.
  if (pointer === '#/info/version') return /got `(integer|number)`/.test(message);
  const isOwnKeyword =
    /\/(schemas?|itemSchema)\//.test(pointer) && /not expected here/.test(message);
  const isBooleanSchema = /^Expected type `Schema`.*got `boolean`/.test(message);
  return (version === 'oas3_1' || version === 'oas3_2') && (isOwnKeyword || isBooleanSchema);
}

/** A $ref to a file that cannot be read is an error. A $ref to nothing in a readable file is a warning. */
async function checkReferences(reading: Reading, grammar: Grammar, config: Config): Promise<void> {
  const { document, version, resolver, problems } = reading;
  const visitor = {
    ref(
      node: { $ref: string },
      { location, parent, key }: UserContext,
      target: ResolveResult<JsonObject>,
    ): void {
      const ref = `$ref "${node.$ref}"`;
      // A bundler that joined the files may have left their names here, beside a whole oneOf.
      if (
        target.error &&
        /\/discriminator\/(mapping\/[^/]+|defaultMapping)$/.test(location.pointer)
      ) {
        Reflect.deleteProperty(parent, key);
        problems.add(
          'warning',
          asWritten(location, reading),
          `The mapping to "${node.$ref}" is left out: ${target.error.message}`,
        );
      } else if (target.error)
        problems.add(
          'error',
          asWritten(location, reading),
          `Can't resolve ${ref}: ${target.error.message}`,
        );
      else if (target.node === undefined)
        problems.add('warning', asWritten(location, reading), `${ref} points at nothing.`);
      else resolver.origins.recordTarget(node, target.location);
    },
    Example(example: unknown, { location, resolve }: UserContext): void {
      const file = isObject(example) && example.value === undefined && example.externalValue;
      if (typeof file !== 'string' || isAbsoluteUrl(file)) return;
      if (resolve({ $ref: file }).node === undefined)
        problems.add(
          'warning',
          asWritten(location, reading),
          `The example's file "${file}" cannot be read.`,
        );
    },
  };
  const types = normalizeTypes(grammar, config);
  const rootType = types.Root as NonNullable<typeof types.Root>;
  walkDocument({
    document,
    rootType,
    normalizedVisitors: normalizeVisitors([{ ruleId: 'refs', severity: 'error', visitor }], types),
    resolvedRefMap: await resolveDocument({
      rootDocument: document,
      rootType,
      externalRefResolver: resolver,
    }),
    ctx: { problems: [], specVersion: version, visitorsData: {} },
  });
}
