import type { SeedContext } from 'provider-docs/simulator';
import { contractOf, exampleParameter, exampleRecord } from './facts';
import { seedMerchants } from './merchants/seedMerchants';
import { seedPayroll } from './payroll/seedPayroll';
import { day } from './shared/dates';
import { newId } from './shared/ids';
import { secretsOf, withToken } from './shared/secrets';
import type { BankAccount, Identity, World } from './world';

/** The world that the contracts' examples describe, so that every sample works as it is copied. */
export function seed(context: SeedContext): World {
  const { _id, identifier, createdAt } = exampleRecord<{
    _id: string;
    identifier: string;
    createdAt: string;
  }>(context, 'listUsers');
  const { routingNumber, accountNumber, type } = exampleRecord<BankAccount>(
    context,
    'getDepositAccounts',
  );
  const retired = { name: 'Retired', ...withToken('example-secret-retired') };
  secretsOf(context).change(exampleParameter(context, 'deleteSecret', '_id'), retired);
  const payroll = seedPayroll(context, identifier);
  const merchants = seedMerchants(context, identifier);
  return {
    ...payroll,
    ...merchants,
    tasks: [...payroll.tasks, ...merchants.tasks],
    salt: newId(context),
    users: [
      {
        _id,
        identifier,
        createdAt: Date.parse(createdAt),
        bankAccounts: [{ routingNumber, accountNumber, type }],
        cards: merchants.accounts[0]?.data?.paymentMethods.map(({ lastFour }) => lastFour) ?? [],
        identity: exampleRecord<Identity>(context, 'getIdentity'),
      },
    ],
    tokens: [
      {
        value: exampleParameter(context, 'revokeAccessToken', 'publicToken'),
        alias: contractOf(context, 'user-link').credentials.publicToken?.placeholder,
        owner: identifier,
        expiresAt: context.now + 30 * day,
      },
    ],
    deletedSecrets: [],
    usage: [],
  };
}
