import {
  BaseResolver,
  bundleDocument,
  type Config,
  type Document,
  type NodeType,
} from '@redocly/openapi-core';
import { query, type JsonValue } from 'jsonpath-rfc9535';
import { displayPath } from '../../../files/displayPath';
import type { JsonObject } from '../../contract/json';
import type { Reading } from '../bundleContract';
import { OverlayChanges } from './OverlayChanges';
import { readOverlay } from './readOverlay';

/** With this grammar the library's bundler has nothing to walk, and only applies the overlay. */
const opaque = {
  Root: { properties: {}, additionalProperties: () => ({ resolvable: false }) },
} as Record<string, NodeType>;

/**
 * Applies overlays to a bundled document, one action at a time: the library says neither that an
 * action matched nothing nor what it removed.
 */
export async function applyOverlays(reading: Reading, config: Config): Promise<void> {
  const { document, overlays, resolver, problems } = reading;
  const root = document.parsed as JsonObject;
  const changes = new OverlayChanges(root, resolver.origins);
  for (const { file, optional } of overlays) {
    const { source, parsed } = await readOverlay(file, resolver);
    for (const [index, action] of parsed.actions.entries()) {
      const fail = (message: string): void =>
        problems.add('error', { source, pointer: `#/actions/${index}` }, message);
      let matches: unknown[];
      try {
        matches = query(root as JsonValue, action.target);
      } catch {
        fail(
          `The target ${action.target} is not a JSONPath of RFC 9535. Put a name that has "/" or "-" in brackets, as in $.paths['/things'].`,
        );
        continue;
      }
      if (matches.length === 0) {
        if (optional || action['x-optional']) continue;
        fail(
          `The target ${action.target} matches nothing in ${displayPath(document.source.absoluteRef)}. Correct it, or give the action "x-optional: true".`,
        );
        continue;
      }

      const before = { ...root };
      const alone: Document = { source, parsed: { ...parsed, actions: [action] } };
      const result = await bundleDocument({
        document,
        config,
        types: opaque,
        overlays: [file],
        externalRefResolver: Object.assign(new BaseResolver(), {
          resolveDocument: async () => alone,
        }),
      });
      result.problems.forEach(({ message }) => fail(message));
      changes.record(before, action.remove ? matches : [], action.update ?? action);
    }
  }
  problems.throwIfAnyError();
  changes.markRemoved().forEach((location) => problems.ignoreUnder(location));
}
