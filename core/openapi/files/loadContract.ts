import {
  bundle,
  createConfig,
  getLineColLocation,
  lintDocument,
  type Document,
  type NormalizedProblem,
} from '@redocly/openapi-core';
import { displayPath } from '../../files/displayPath';
import { InputError } from '../../problems/InputError';
import { LocalResolver } from './LocalResolver';
import type { Contract, OpenApiDocument } from '../contract/types';

const problemsShown = 10;

/** Reads, checks and bundles an OpenAPI 3.0 or 3.1 file. */
export async function loadContract(file: string): Promise<Contract> {
  const name = displayPath(file);
  const externalRefResolver = new LocalResolver();
  const document = (await externalRefResolver.resolveDocument(null, file, true)) as Document;
  const version = checkVersion(document.parsed, name);
  const config = await createConfig({
    resolve: { doNotResolveExamples: true },
    rules: { struct: 'error', 'no-unresolved-refs': 'error', 'security-defined': 'error' },
  });

  try {
    const problems = await lintDocument({ document, config, externalRefResolver });
    refuse(problems.filter((problem) => !isAllowed(problem, version)));
    const bundled = await bundle({ doc: document, config, externalRefResolver });
    refuse(bundled.problems.filter(({ severity }) => severity === 'error'));
    const files = [...externalRefResolver.getFiles()];
    return { name, files, document: bundled.bundle.parsed as OpenApiDocument };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause =
      error instanceof RangeError
        ? 'its $refs are chained past the depth limit, which is several hundred links.'
        : (error as Error).message;
    throw new InputError(`${name}: ${cause}`);
  }
}

function checkVersion(parsed: unknown, name: string): string {
  const { openapi, swagger } = (parsed ?? {}) as Record<string, unknown>;
  if (typeof openapi === 'string' && /^3\.[01]\.\d+/.test(openapi)) return openapi;
  const found = swagger
    ? `Swagger ${swagger}`
    : openapi
      ? `"openapi: ${openapi}"`
      : 'no "openapi" field';
  throw new InputError(
    `${name} at #/openapi: found ${found}. Give an OpenAPI 3.0 or 3.1 file, with a version such as "3.1.0".`,
  );
}

/** What Redocly's rules report although we can read it. */
function isAllowed({ message, location, ruleId }: NormalizedProblem, version: string): boolean {
  if (ruleId === 'security-defined') return !message.startsWith('There is no');
  const pointer = location[0]?.pointer ?? '';
  // `version: 1.0` without quotes is wrong, but everyone means the text.
  if (pointer === '#/info/version') return /got `(integer|number)`/.test(message);
  const isOwnKeyword = /\/schemas?\//.test(pointer) && message.endsWith('is not expected here.');
  const isBooleanSchema = /^Expected type `Schema`.*got `boolean`/.test(message);
  return version.startsWith('3.1') && (isOwnKeyword || isBooleanSchema);
}

function refuse(problems: NormalizedProblem[]): void {
  if (problems.length === 0) return;
  const lines = problems.slice(0, problemsShown).map(describe);
  if (problems.length > problemsShown)
    lines.push(`...and ${problems.length - problemsShown} more.`);
  throw new InputError(lines.join('\n'));
}

function describe({ message, location: [location], suggest }: NormalizedProblem): string {
  if (!location) return message;
  const { start } = getLineColLocation(location);
  const target = /resolve \$ref/.test(message)
    ? /\$ref"?\s*:\s*["']?([^\s"',}]+)/.exec(
        location.source
          .getLines()
          .slice(start.line - 1)
          .join('\n'),
      )?.[1]
    : undefined;
  const cause = target ? message.replace('$ref', () => `$ref "${target}"`) : message;
  const hint = suggest[0] ? ` Did you mean "${suggest[0]}"?` : '';
  const file = displayPath(location.source.absoluteRef);
  return `${file}:${start.line}:${start.col} at ${location.pointer}: ${cause}${hint}`;
}
