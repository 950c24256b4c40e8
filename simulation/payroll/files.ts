import { pdfOf, Refusal } from 'provider-docs/simulator';
import { stableId } from '../shared/ids';
import { byId, found } from '../shared/refusals';
import { reachTask } from '../tasks/readTasks';
import { tasksOfWorkflow } from '../tasks/workflow';
import type { Call, Category, Connection, Context } from '../world';
import { recordsOf, type Fields, type PayrollRecord } from './records';

const linkLifetime = 3_600_000;

/** The one file whose link never expires, for the sample in the simulator's reference. */
export const exampleFile = 'example.pdf';

function linkTo({ world, origin, now }: Context, connectionId: string, _id: string): object {
  const expires = String(now + linkLifetime);
  const signature = stableId(world.salt, _id, expires);
  const query = new URLSearchParams({ account: connectionId, expires, signature });
  return { _id, url: `${origin}/simulator/files/${_id}.pdf?${query}` };
}

/** A record as the API shows it, with a fresh link to its file. */
export function showRecord(context: Context, { fields, file }: PayrollRecord): Fields {
  if (!file) return fields;
  return { ...fields, [file.field]: linkTo(context, String(fields.linkedAccount), file._id) };
}

function findFile(
  context: Context,
  connection: Connection | undefined,
  categories: Category[],
  fileId: string,
): PayrollRecord {
  const records = connection
    ? categories.flatMap((one) => recordsOf(context, connection, one))
    : [];
  return found(
    records.find(({ file }) => file?._id === fileId),
    'file',
    fileId,
  );
}

function generateFileUrl(call: Call<{ taskId: string; fileId: string }>): object {
  const { taskId, fileId } = call.parameters;
  const task = reachTask(call, taskId);
  const read = tasksOfWorkflow(call, task).flatMap(({ outputs }) => outputs ?? []);
  const connection = call.world.connections.find(({ _id }) => _id === task.connectionId);
  const { fields } = findFile(call, connection, read, fileId);
  return linkTo(call, String(fields.linkedAccount), fileId);
}

function downloadSimulatedFile(call: Call<{ name: string }>): Response {
  if (call.parameters.name === exampleFile) return pdfResponse(['An example (simulated)']);
  const fileId = call.parameters.name.replace(/\.pdf$/, '');
  const { account = '', expires, signature } = Object.fromEntries(call.url.searchParams);
  if (signature !== stableId(call.world.salt, fileId, expires) || Number(expires) <= call.now) {
    throw new Refusal(
      403,
      'expired-link',
      'The link has expired or was changed. Generate a new one.',
    );
  }
  const connection = byId(call.world.connections, 'linked account', account);
  const { fields, file } = findFile(call, connection, ['statements', 'taxes'], fileId);
  const figures = Object.entries(fields).filter(([, value]) => typeof value === 'number');
  const lines = [`${file?.title} (simulated)`, '', ...figures.map((pair) => pair.join(': '))];
  return pdfResponse(lines);
}

function pdfResponse(lines: string[]): Response {
  return new Response(pdfOf(lines), { headers: { 'content-type': 'application/pdf' } });
}

export const fileHandlers = { generateFileUrl, downloadSimulatedFile };
