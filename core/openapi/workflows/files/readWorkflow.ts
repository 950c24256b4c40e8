import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { getLineColLocation, Location, Source } from '@redocly/openapi-core';
import { displayPath } from '../../../files/displayPath';
import { readText } from '../../../files/readText';
import { isFile } from '../../../files/tree';
import { InputError } from '../../../problems/InputError';
import { didYouMean } from '../../../problems/nearest';
import { refuseOversized } from '../../contract/limits';
import { readYaml } from '../../files/yaml';
import { arazzoSchema, workflowEnding, type Arazzo, type WorkflowFile } from '../arazzo';

const mostCharacters = 1_000_000;

/** The names of the workflows in a folder, which need not exist. */
export function listWorkflows(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(workflowEnding))
    .map((file) => path.basename(file, workflowEnding));
}

export function readWorkflow(file: string): WorkflowFile {
  const name = path.basename(file, workflowEnding);
  const shown = displayPath(file);
  if (!isFile(file)) {
    const advice = didYouMean(name, listWorkflows(path.dirname(file)));
    throw new InputError(`there is no workflow ${shown}.${advice}`);
  }
  const text = readText(file);
  if (text.length > mostCharacters) {
    const most = mostCharacters.toLocaleString('en');
    throw new InputError(`${shown}: a workflow may have at most ${most} characters.`);
  }
  const warnings: string[] = [];
  const parsed = readYaml(text, shown, warnings);
  if (warnings.length > 0)
    throw new InputError(warnings.join('\n').replaceAll(' The last value counts.', ''));
  refuseOversized(parsed, shown);
  const root = new Location(new Source(file, text), '#/');
  const placeOf = (keys: PropertyKey[]): string =>
    `${shown}:${keys.length > 0 ? getLineColLocation(root.child(keys.map(String))).start.line : 1}`;

  const { error } = arazzoSchema.safeParse(parsed);
  // The checked copy has its fields in another order, which the published file should not.
  if (!error) return { name, document: parsed as Arazzo, placeOf };
  const lines = error.issues.map(
    ({ path: keys, message }) => `${placeOf(keys)}: ${keys.join('.') || 'the file'}: ${message}.`,
  );
  throw new InputError(lines.join('\n'));
}
