import { findUser } from '../shared/access';
import { cursorSeconds } from '../shared/dates';
import type { Call, Category } from '../world';
import { showRecord } from './files';
import { recordsOf, type Fields } from './records';

interface Filters {
  identifier: string;
  linkedAccount?: string;
  year?: number;
}

function recordsFor(call: Call<Filters>, category: Category): Fields[] {
  const { identifier, linkedAccount, year } = call.parameters;
  findUser(call, identifier);
  // Records are made from examples, and each version has its own.
  const inVersion = { ...call, contracts: [call.contract, ...call.contracts] };
  return call.world.connections
    .filter(({ owner, _id }) => owner === identifier && _id === (linkedAccount ?? _id))
    .flatMap((connection) => recordsOf(inVersion, connection, category))
    .filter(({ fields }) => year === undefined || fields.year === year)
    .sort((a, b) => b.key.localeCompare(a.key))
    .map((record) => showRecord(call, record));
}

function listOf(category: Category): (call: Call<Filters>) => object {
  return (call) => ({ data: recordsFor(call, category) });
}

function pagesOf(category: Category): (call: Call<Filters>) => unknown {
  const keyOf = ({ date, linkedAccount }: Fields): unknown => [date, linkedAccount];
  return (call) => call.page(recordsFor(call, category), { keyOf, cursorSeconds });
}

export const dataHandlers = {
  getDepositAccounts: listOf('accounts'),
  getEmployment: listOf('employment'),
  getIdentity: listOf('identity'),
  getIncome: listOf('income'),
  getTaxes: listOf('taxes'),
  getStatements: pagesOf('statements'),
  getTimesheets: pagesOf('timesheets'),
};
