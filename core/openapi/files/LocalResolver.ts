import { statSync } from 'node:fs';
import {
  BaseResolver,
  isAbsoluteUrl,
  parseYaml,
  Source,
  type Document,
} from '@redocly/openapi-core';
import { displayPath } from '../../files/displayPath';
import { readText } from '../../files/readText';
import { InputError } from '../../problems/InputError';
import { keepLocal } from './keepLocal';
import { limits, refuseOversized } from '../contract/limits';

/** Reads a contract's files within our limits, however they were saved, and never the network. */
export class LocalResolver extends BaseResolver {
  override async loadExternalRef(file: string): Promise<Source> {
    if (isAbsoluteUrl(file)) {
      throw new InputError(
        `${file} is not fetched. Save it beside the contract and refer to the file.`,
      );
    }
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new InputError(`${displayPath(file)}: there is no such file.`);
    if (stats.size > limits.megabytes * 2 ** 20) {
      throw new InputError(`${displayPath(file)}: past the size limit of ${limits.megabytes} MB.`);
    }
    return new Source(file, readText(file));
  }

  override parseDocument(source: Source, isRoot = false): Document {
    const isData = isRoot || /\.(ya?ml|json)$/i.test(source.absoluteRef);
    if (!isData) return { source, parsed: source.body };
    const parsed = parse(source);
    refuseOversized(parsed, displayPath(source.absoluteRef));
    keepLocal(parsed);
    return { source, parsed };
  }
}

function parse({ body, absoluteRef }: Source): unknown {
  try {
    return parseYaml(body, { maxDepth: limits.depth });
  } catch (error) {
    const { reason, message, mark } = error as Error & {
      reason?: string;
      mark?: { line: number; column: number };
    };
    const place = mark ? `:${mark.line + 1}:${mark.column + 1}` : '';
    const cause = /maxDepth/.test(message)
      ? `nested past the depth limit of ${limits.depth} levels`
      : `not valid YAML or JSON: ${reason ?? message}`;
    throw new InputError(`${displayPath(absoluteRef)}${place}: ${cause}.`);
  }
}
