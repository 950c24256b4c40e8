import { findUser } from '../shared/access';
import { pageOf, type Page, type Paging } from '../shared/paging';
import type { Call, Category } from '../world';
import { showRecord } from './files';
import { recordsOf, type PayrollRecord } from './records';

interface Filters {
  identifier: string;
  linkedAccount?: string;
  year?: number;
}

function recordsFor(call: Call<Filters>, category: Category): PayrollRecord[] {
  const { identifier, linkedAccount, year } = call.parameters;
  findUser(call, identifier);
  // Records are made from examples, and each version has its own.
  const inVersion = { ...call, contracts: [call.contract, ...call.contracts] };
  return call.world.connections
    .filter(({ owner, _id }) => owner === identifier && _id === (linkedAccount ?? _id))
    .flatMap((connection) => recordsOf(inVersion, connection, category))
    .filter(({ fields }) => year === undefined || fields.year === year)
    .sort((a, b) => b.key.localeCompare(a.key));
}

function listOf(category: Category): (call: Call<Filters>) => object {
  return (call) => ({ data: recordsFor(call, category).map((one) => showRecord(call, one)) });
}

function pagesOf(category: Category): (call: Call<Filters & Paging>) => Page {
  return (call) =>
    pageOf(
      call,
      recordsFor(call, category),
      ({ key, fields }) => [key, fields.linkedAccount],
      (record) => showRecord(call, record),
    );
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
