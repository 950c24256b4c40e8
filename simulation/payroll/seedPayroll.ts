import type { SeedContext } from 'provider-docs/simulator';
import { exampleAnswer, exampleParameter, exampleRecord } from '../facts';
import { stableId } from '../shared/ids';
import type { Category, Connection, DepositAccount, Task, World } from '../world';
import { planRefresh } from './connections';
import { formTitle, paystubTitle } from './records';

interface ExampleTask {
  _id: string;
  taskWorkflow: string;
  createdAt: string;
  failReason?: string;
  authentication: Pick<Task, 'prompt'>;
}

/** The Deposit guide's example of a task that failed after its sign-in. */
const unsplitTask = '65f0a1b27be2d90013a4c7f4';

const verified: Category[] = ['income', 'employment', 'identity', 'statements', 'timesheets'];

/** The linked account of the examples, the tasks that read it, two failed ones and a waiting one. */
export function seedPayroll(
  context: SeedContext,
  owner: string,
): Pick<World, 'connections' | 'employers' | 'tasks'> {
  const linked = exampleRecord<{ _id: string; lastSuccess: string; company: { _id: string } }>(
    context,
    'listLinkedAccounts',
  );
  const statement = exampleRecord<{ date: string; task: string; paystub: { _id: string } }>(
    context,
    'getStatements',
  );
  const tax = exampleRecord<{ type: string; year: number; task: string; form: { _id: string } }>(
    context,
    'getTaxes',
  );
  const deposit = exampleAnswer<ExampleTask>(context, 'getTaskDetails', 'completed');
  const waiting = exampleAnswer<ExampleTask>(context, 'getTaskDetails', 'prompt');
  const failed = exampleAnswer<ExampleTask>(context, 'getTaskDetails', 'failed');
  const companyId = linked.company._id;
  const at = Date.parse(linked.lastSuccess);

  const done = (_id: string, workflow: string, operation: string, outputs: Category[]): Task => ({
    _id,
    workflow,
    operation,
    outputs,
    owner,
    companyId,
    connectionId: linked._id,
    scope: 'user-link',
    createdAt: Date.parse(deposit.createdAt),
    status: 'completed',
    method: 'credentials',
    authenticated: true,
  });
  const tasks: Task[] = [
    {
      ...done(unsplitTask, stableId(unsplitTask), 'deposit', []),
      status: 'failed',
      failReason: 'distribution-not-supported',
    },
    {
      ...done(failed._id, failed.taskWorkflow, 'deposit', []),
      status: 'failed',
      authenticated: false,
      failReason: failed.failReason,
    },
    done(statement.task, stableId(statement.task), 'verify', verified),
    {
      ...done(waiting._id, waiting.taskWorkflow, 'verify', []),
      status: 'processing',
      method: 'co-auth',
      authenticated: false,
      prompt: waiting.authentication.prompt,
    },
    done(tax.task, deposit.taskWorkflow, 'tax', ['taxes']),
    done(deposit._id, deposit.taskWorkflow, 'deposit', ['accounts']),
  ];
  const connection: Connection = {
    _id: linked._id,
    owner,
    companyId,
    valid: true,
    lastSuccess: at,
    depositAccounts: [exampleRecord<DepositAccount>(context, 'getDepositAccounts')],
    forms: [tax.type, '1099'],
    reads: Object.fromEntries(
      tasks.flatMap(({ _id, outputs = [] }) =>
        outputs.map((output) => [output, { at, task: _id }]),
      ),
    ),
    fileIds: {
      [paystubTitle(statement.date)]: statement.paystub._id,
      [formTitle(tax.type, tax.year)]: tax.form._id,
    },
  };
  planRefresh(context, connection);
  const employerId = exampleParameter(context, 'refetchEmployerData', '_id');
  return { tasks, connections: [connection], employers: [{ _id: employerId, owner, companyId }] };
}
