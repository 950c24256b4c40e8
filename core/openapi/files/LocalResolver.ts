import { statSync } from 'node:fs';
import { BaseResolver, isAbsoluteUrl, Source, type Document } from '@redocly/openapi-core';
import { displayPath } from '../../files/displayPath';
import { readText } from '../../files/readText';
import { InputError } from '../../problems/InputError';
import { keepLocal } from './keepLocal';
import { Origins } from './Origins';
import { refuseOutside } from './readableFolders';
import { readYaml } from './yaml';
import { limits, refuseOversized } from '../contract/limits';

/** Reads a contract's files within our limits, however they were saved, and never the network. */
export class LocalResolver extends BaseResolver {
  readonly origins = new Origins();
  readonly warnings: string[] = [];

  constructor(private readonly folders: string[]) {
    super();
  }

  override async loadExternalRef(file: string): Promise<Source> {
    if (isAbsoluteUrl(file)) {
      throw new InputError(
        `${file} is not fetched. Save it beside the contract and refer to the file.`,
      );
    }
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new InputError(`${displayPath(file)}: there is no such file.`);
    refuseOutside(file, this.folders);
    if (stats.size > limits.megabytes * 2 ** 20) {
      throw new InputError(`${displayPath(file)}: past the size limit of ${limits.megabytes} MB.`);
    }
    return new Source(file, readText(file));
  }

  override parseDocument(source: Source, isRoot = false): Document {
    const isData = isRoot || /\.(ya?ml|json)$/i.test(source.absoluteRef);
    if (!isData) return { source, parsed: source.body };
    const parsed = readYaml(source.body, displayPath(source.absoluteRef), this.warnings);
    refuseOversized(parsed, displayPath(source.absoluteRef));
    keepLocal(parsed);
    this.origins.record(parsed, source);
    return { source, parsed };
  }
}
