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
  type NormalizedProblem,
  type ResolveResult,
  type UserContext,
} from '@redocly/openapi-core';
import { isObject, type JsonObject } from '../contract/json';
import { grammars, readable, type Grammar, type Version } from './grammar';
import type { LocalResolver } from './LocalResolver';
import type { ProblemList } from './ProblemList';

export interface Reading {
  document: Document;
  version: Version;
  resolver: LocalResolver;
  problems: ProblemList;
}

/** Checks a contract's files against its version's grammar, then joins them into one document. */
export async function bundleContract(reading: Reading): Promise<JsonObject> {
  const { document, version, resolver: externalRefResolver, problems } = reading;
  const config = await createConfig({
    resolve: { doNotResolveExamples: true },
    rules: { struct: 'error' },
  });
  const customTypes = grammars[version];
  for (const problem of await lintDocument({
    document,
    config,
    customTypes,
    externalRefResolver,
  })) {
    const [location] = problem.location;
    const hint = problem.suggest[0] ? ` Did you mean "${problem.suggest[0]}"?` : '';
    if (location && !isAllowed(problem, version))
      problems.add('warning', location, problem.message.replace(/\.?$/, '.') + hint);
  }

  const types = version === 'oas2' ? customTypes : readable;
  await checkReferences(reading, types, config);
  problems.throwIfAnyError();
  const root = document.parsed as JsonObject;
  if (!isObject(root.components)) delete root.components;
  await bundleDocument({ document, config, types, externalRefResolver });
  return root;
}

/** What Redocly's rule reports although it is right. */
function isAllowed({ message, location }: NormalizedProblem, version: Version): boolean {
  const pointer = location[0]?.pointer ?? '';
  if (/`(integer|number)` but got `bigint`/.test(message)) return true;
  // `version: 1.0` without quotes is wrong, but everyone means the text.
  if (pointer === '#/info/version') return /got `(integer|number)`/.test(message);
  const isOwnKeyword =
    /\/(schemas?|itemSchema)\//.test(pointer) && /not expected here/.test(message);
  const isBooleanSchema = /^Expected type `Schema`.*got `boolean`/.test(message);
  return (version === 'oas3_1' || version === 'oas3_2') && (isOwnKeyword || isBooleanSchema);
}

/** A file that cannot be read is an error. A $ref to nothing in a readable file is a warning. */
async function checkReferences(reading: Reading, grammar: Grammar, config: Config): Promise<void> {
  const { document, version, resolver, problems } = reading;
  const visitor = {
    ref(
      node: { $ref: string },
      { location }: UserContext,
      target: ResolveResult<JsonObject>,
    ): void {
      const ref = `$ref "${node.$ref}"`;
      if (target.error)
        problems.add('error', location, `Can't resolve ${ref}: ${target.error.message}`);
      else if (target.node === undefined)
        problems.add('warning', location, `${ref} points at nothing.`);
      else resolver.origins.recordTarget(node, target.location);
    },
    Example(example: unknown, { location, resolve }: UserContext): void {
      const file = isObject(example) && example.value === undefined && example.externalValue;
      if (typeof file !== 'string' || isAbsoluteUrl(file)) return;
      if (resolve({ $ref: file }).node === undefined)
        problems.add('warning', location, `The example's file "${file}" cannot be read.`);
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
