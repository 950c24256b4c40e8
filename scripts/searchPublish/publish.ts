import { Client, Errors } from 'typesense';
import type { TypesenseDocument } from '../../core/search/typesense';
import { InputError } from '../../core/problems/InputError';
import type { PublishSettings } from '../../plugins/search/readSettings';
import { collectionSchema } from './toDocuments';

const batchSize = 2000;
const timeoutSeconds = 60;

/** Fills a new collection and only then points the alias at it. Returns notes for the maintainer. */
export async function publish(
  documents: TypesenseDocument[],
  settings: PublishSettings,
): Promise<string[]> {
  const { url, collection: alias, adminKey } = settings;
  if (documents.length === 0)
    throw new InputError('The build has no search records. Nothing was published.');
  const client = new Client({
    nodes: [{ url }],
    apiKey: adminKey,
    connectionTimeoutSeconds: timeoutSeconds,
    // A repeated import would report its own first try as duplicates.
    numRetries: 0,
    logLevel: 'silent',
  });
  const name = `${alias}_${Date.now()}`;
  const remove = (collection: string): Promise<boolean> =>
    client
      .collections(collection)
      .delete()
      .then(
        () => true,
        () => false,
      );
  const failure = (step: string, error: unknown, outcome = 'The live index is unchanged.'): Error =>
    new InputError(`Could not ${step} at ${url}: ${explain(error)}\n${outcome}`);

  const previous = await targetOf(client, alias).catch((error: unknown) => {
    throw failure(`read the alias "${alias}"`, error);
  });
  await client
    .collections()
    .create(collectionSchema(name))
    .catch((error: unknown) => {
      throw failure(`create the collection "${name}"`, error);
    });
  try {
    for (let start = 0; start < documents.length; start += batchSize) {
      await importBatch(client, name, documents.slice(start, start + batchSize));
    }
  } catch (error) {
    await remove(name);
    throw failure('import the records', error);
  }
  try {
    await client.aliases().upsert(alias, { collection_name: name });
  } catch (error) {
    // The alias may have moved although its answer was lost, and then the collection is live.
    const step = `move the alias "${alias}"`;
    const target = await targetOf(client, alias).catch(() => {
      throw failure(step, error, 'It points at a complete index, old or new. Publish again.');
    });
    if (target !== name) {
      await remove(name);
      throw failure(step, error);
    }
  }

  const notes = [`Published ${documents.length} records. "${alias}" now points at ${name}.`];
  const wasMadeHere = previous?.replace(/_\d+$/, '') === alias;
  if (previous && !(wasMadeHere && (await remove(previous)))) {
    notes.push(`The earlier collection ${previous} is still there. Delete it if nothing uses it.`);
  }
  return notes;
}

async function targetOf(client: Client, alias: string): Promise<string | undefined> {
  try {
    return (await client.aliases(alias).retrieve()).collection_name;
  } catch (error) {
    if (error instanceof Errors.ObjectNotFound) return undefined;
    throw error;
  }
}

/** Typesense answers 200 even when lines fail, so each line of the answer is read. */
async function importBatch(
  client: Client,
  name: string,
  batch: TypesenseDocument[],
): Promise<void> {
  const jsonLines = batch.map((document) => JSON.stringify(document)).join('\n');
  const answer: unknown = await client
    .collections(name)
    .documents()
    .import(jsonLines, { action: 'create' });
  // The client parses an answer of one line by itself.
  const lines = (typeof answer === 'string' ? answer : JSON.stringify(answer)).trim().split('\n');
  if (lines.length !== batch.length) {
    throw new Error(`${batch.length} records were sent, but the answer covers ${lines.length}.`);
  }
  const refusals = lines.flatMap((line, position) => {
    const { success, error = 'no reason given' } = parseLine(line);
    return success === true ? [] : [`  ${batch[position]?.url}: ${error}`];
  });
  if (refusals.length > 0) {
    throw new Error([`it refused ${refusals.length} of them.`, ...refusals.slice(0, 5)].join('\n'));
  }
}

function parseLine(line: string): { success?: unknown; error?: string } {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return { error: 'the answer is not JSON' };
  }
}

function explain(error: unknown): string {
  if (error instanceof Errors.RequestUnauthorized) {
    return 'it refused TYPESENSE_ADMIN_KEY. The key must be allowed to manage collections, documents and aliases.';
  }
  const { message, code } = error as NodeJS.ErrnoException;
  return code ? `no answer (${code}). Check TYPESENSE_URL and that the server is up.` : message;
}
