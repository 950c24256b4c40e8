import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { isNode, LineCounter, parseDocument } from 'yaml';
import { displayPath } from '../../../files/displayPath';
import { readText } from '../../../files/readText';
import { isFile } from '../../../files/tree';
import { InputError } from '../../../problems/InputError';
import { didYouMean } from '../../../problems/nearest';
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
  const lineCounter = new LineCounter();
  const yaml = parseDocument(text, { lineCounter, prettyErrors: false });
  const placeAt = (offset: number): string => `${shown}:${lineCounter.linePos(offset).line}`;
  const placeOf = (keys: PropertyKey[]): string => {
    const node = yaml.getIn(keys, true);
    if (isNode(node) && node.range) return placeAt(node.range[0]);
    return keys.length > 0 ? placeOf(keys.slice(0, -1)) : placeAt(0);
  };
  const [syntax] = yaml.errors;
  if (syntax) throw new InputError(`${placeAt(syntax.pos[0])}: ${syntax.message}`);

  let parsed: unknown;
  try {
    // The copy fails on an alias that holds itself.
    parsed = JSON.parse(JSON.stringify(yaml.toJS()));
  } catch (error) {
    throw new InputError(`${shown}: ${(error as Error).message.split('\n')[0]}`);
  }
  const { error } = arazzoSchema.safeParse(parsed);
  // The checked copy has its fields in another order, which the published file should not.
  if (!error) return { name, document: parsed as Arazzo, placeOf };
  const lines = error.issues.map(
    ({ path: keys, message }) => `${placeOf(keys)}: ${keys.join('.') || 'the file'}: ${message}.`,
  );
  throw new InputError(lines.join('\n'));
}
