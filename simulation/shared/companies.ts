import { distance } from 'fastest-levenshtein';
import type { Setting } from 'provider-docs/simulator';
import { exampleAnswer, exampleRecord } from '../facts';
import type { Call } from '../world';
import { byId } from './refusals';

export interface Named {
  _id: string;
  name: string;
  branding?: object;
}

export interface Company extends Named {
  status: string;
  tags: string[];
  availableProducts: string[];
  availableActions?: { id: string; type: string }[];
  managedBy?: Named[];
  connector?: Named;
}

interface Search {
  query?: string;
  products?: string[];
  scopes?: string[];
  tags?: string[];
  excludedTags?: string[];
  connectorId?: string;
  franchiseParent?: string;
  limit?: number;
}

export const billingPartner: Named = {
  _id: '64c2fa413e7ad10009c5d7e3',
  name: 'Pebblegate App Store',
};

const companiesByContract = new WeakMap<object, Company[]>();

/** The employer and the merchant of the examples, and a few others to choose from. */
export function listCompanies(setting: Setting): Company[] {
  const [first = setting] = setting.contracts;
  const known = companiesByContract.get(first);
  if (known) return known;
  const employer = exampleAnswer<{ data: Company }>(setting, 'getCompany').data;
  const merchant = exampleRecord<Company>(setting, 'searchCompanies', 'merchant');
  const like = (model: Company, _id: string, name: string, tags: string[]): Company => ({
    ...model,
    _id,
    name,
    tags,
    branding: undefined,
    availableActions: [],
  });
  const companies = [
    employer,
    like(employer, '64b7e6f41c9fa80008d3b7c2', 'Tidewater Couriers', ['gig-economy']),
    like(employer, '64b7e7a91c9fa80008d3b85e', 'Harrow Mill Bakery', ['manual-deposits']),
    merchant,
    like(merchant, '64c2fb173e7ad10009c5d84a', 'Quillnet Mobile', ['subscription', 'telecom']),
    like(merchant, billingPartner._id, billingPartner.name, ['subscription']),
  ];
  companiesByContract.set(first, companies);
  return companies;
}

export const findCompany = (setting: Setting, id: string): Company =>
  byId(listCompanies(setting), 'company', id);

export const scopeOf = ({ connector }: Company): 'user-link' | 'pay-link' =>
  connector ? 'user-link' : 'pay-link';

export const isSearchable = ({ tags }: Company): boolean => !tags.includes('manual-deposits');

export const briefly = ({ _id, name, branding }: Named): Named => ({ _id, name, branding });

/** How many letters of the query differ from the name, read from the start of any of its words. */
function mistakesIn(query: string, name: string): number {
  const words = name.toLowerCase().split(' ');
  const typed = query.trim().toLowerCase();
  const tails = words.map((_word, index) => words.slice(index).join(' '));
  return Math.min(
    ...tails.flatMap((tail) =>
      [0, 1].map((extra) => distance(typed, tail.slice(0, typed.length + extra))),
    ),
  );
}

export function companiesNamed(setting: Setting, query: string): Company[] {
  return listCompanies(setting)
    .filter(({ name }) => mistakesIn(query, name) <= Math.min(2, Math.floor(query.length / 4)))
    .sort((a, b) => mistakesIn(query, a.name) - mistakesIn(query, b.name));
}

function searchCompanies(call: Call<unknown, Search>): object {
  const { query = '', products = [], scopes, tags, excludedTags = [], limit = 25 } = call.body;
  const { connectorId, franchiseParent } = call.body;
  const listed = Object.keys(exampleRecord<Company>(call, 'searchCompanies'));
  const matches = companiesNamed(call, query).filter(
    (company) =>
      isSearchable(company) &&
      products.every((product) => company.availableProducts.includes(product)) &&
      (!scopes?.length || scopes.includes(scopeOf(company))) &&
      (!tags?.length || tags.some((tag) => company.tags.includes(tag))) &&
      !excludedTags.some((tag) => company.tags.includes(tag)) &&
      (connectorId === undefined || company.connector?._id === connectorId) &&
      // None of these companies is a franchise.
      franchiseParent === undefined,
  );
  return {
    data: matches
      .slice(0, limit)
      .map((company) =>
        Object.fromEntries(Object.entries(company).filter(([key]) => listed.includes(key))),
      ),
  };
}

function getCompany(call: Call<{ companyId: string }>): object {
  return { data: findCompany(call, call.parameters.companyId) };
}

export const companyHandlers = { searchCompanies, getCompany };
