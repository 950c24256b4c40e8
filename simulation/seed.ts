import type { SeedContext } from 'provider-docs/simulator';
import { contractOf, exampleAnswer, exampleParameter, exampleRecord } from './facts';
import { seedMerchants } from './merchants/seedMerchants';
import { seedPayroll } from './payroll/seedPayroll';
import { day } from './shared/dates';
import { newId } from './shared/ids';
import type { BankAccount, Endpoint, Identity, Secret, World } from './world';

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
  const secret = exampleAnswer<Secret>(context, 'createSecret');
  const retiredId = exampleParameter(context, 'deleteSecret', '_id');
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
    secrets: [
      secret,
      { ...secret, _id: retiredId, name: 'Retired', token: 'example-secret-retired' },
    ],
    deletedSecrets: [],
    endpoints: exampleAnswer<{ data: { endpoints: Endpoint[] } }>(context, 'listWebhookEndpoints')
      .data.endpoints,
    usage: [],
  };
}
