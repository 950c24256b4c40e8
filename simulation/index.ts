import type { Simulation } from 'provider-docs/simulator';
import { accountHandlers } from './merchants/accounts';
import { billJobs } from './merchants/bills';
import { transactionHandlers } from './merchants/transactions';
import { connectionHandlers, connectionJobs } from './payroll/connections';
import { employerHandlers } from './payroll/employers';
import { fileHandlers } from './payroll/files';
import { payrollJobs } from './payroll/payrollWork';
import { dataHandlers } from './payroll/readData';
import { seed } from './seed';
import { authorize } from './shared/access';
import { companyHandlers } from './shared/companies';
import { endpointHandlers } from './shared/endpoints';
import { webhooks } from './shared/events';
import { secretHandlers } from './shared/secrets';
import { userHandlers } from './shared/users';
import { taskJobs } from './tasks/lifecycle';
import { readTaskHandlers } from './tasks/readTasks';
import { controlExamples, signInHandlers } from './tasks/signIn';
import { startTaskHandlers } from './tasks/startTasks';
import type { World } from './world';

/** How the sample APIs behave. Replace it with your own, or delete the folder. */
export const simulation: Simulation<World> = {
  seed,
  sharedResources: ['secrets', 'webhooks/endpoints'],
  authorize,
  rateLimit: '120 requests a minute for each key and 60 for each token, as in Sandbox',
  webhooks,
  headers: ({ uuid }) => ({ 'x-request-id': uuid() }),
  controlExamples,
  handlers: {
    ...userHandlers,
    ...companyHandlers,
    ...endpointHandlers,
    ...secretHandlers,
    ...signInHandlers,
    ...startTaskHandlers,
    ...readTaskHandlers,
    ...connectionHandlers,
    ...dataHandlers,
    ...fileHandlers,
    ...employerHandlers,
    ...accountHandlers,
    ...transactionHandlers,
  },
  jobs: { ...taskJobs, ...connectionJobs, ...payrollJobs, ...billJobs },
};
