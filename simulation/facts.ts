import {
  mergedKeyword,
  schemaParts,
  type Setting,
  type SlimContract,
  type SlimOperation,
} from 'provider-docs/simulator';
import type { Task } from './world';

/** What a test user does to a task, from the contract's `x-enumOutcomes`. */
export interface Outcome {
  prompt?: string;
  fails?: string;
  atSignIn?: boolean;
  /** If given, only these operations fail, or only deposits with these kinds of distribution. */
  operations?: string[];
  distributions?: string[];
  billedByPartner?: boolean;
  disconnects?: boolean;
  variablePay?: boolean;
  /** The fields that this user's payroll records do not have. */
  lacks?: string[];
}

/** The current contract of the product that runs tasks of this scope. */
export function contractOf({ contracts }: Setting, scope: Task['scope']): SlimContract {
  const marker = scope === 'pay-link' ? 'listAccounts' : 'createAccessToken';
  const contract = contracts.find(({ operations }) => operations.some(({ id }) => id === marker));
  return expected(contract, `operation ${marker}`);
}

export function testUsers(
  setting: Setting,
  scope: Task['scope'],
): Map<string, Outcome & { description: string }> {
  const contract = contractOf(setting, scope);
  const parts = schemaParts(contract, contract.schemas.SandboxUsername);
  const outcomes = mergedKeyword<Outcome>(parts, 'x-enumOutcomes');
  return new Map(
    [...mergedKeyword<string>(parts, 'x-enumDescriptions')].map(([username, description]) => [
      username,
      { ...outcomes.get(username), description },
    ]),
  );
}

/** The body of an operation's successful answer, as the reference shows it. */
export function exampleAnswer<T>(setting: Setting, operationId: string, name?: string): T {
  const examples = operationOf(setting, operationId).responses[0]?.content[0]?.examples;
  const example = examples?.find((one) => one.name === (name ?? one.name));
  return JSON.parse(expected(example, `example for ${operationId}`).text);
}

export function exampleRecord<T>(setting: Setting, operationId: string, name?: string): T {
  const [record] = exampleAnswer<{ data: T[] }>(setting, operationId, name).data;
  return expected(record, `example record for ${operationId}`);
}

export function exampleParameter(setting: Setting, operationId: string, name: string): string {
  const parameter = operationOf(setting, operationId).parameters.find((one) => one.name === name);
  return String(expected(parameter?.example, `example of ${name} for ${operationId}`));
}

export function exampleEvent<T>({ contracts }: Setting, name: string, example?: string): T {
  const examples = contracts
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.name === name ? event.examples : []));
  const found = examples.find((one) => one.name === (example ?? one.name));
  return JSON.parse(expected(found, `example for the event ${name}`).text);
}

function operationOf({ contracts }: Setting, operationId: string): SlimOperation {
  const operations = contracts.flatMap((contract) => contract.operations);
  const operation = operations.find(({ id }) => id === operationId);
  return expected(operation, `operation ${operationId}`);
}

export function expected<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`simulation/ needs the ${what}, which is missing.`);
  return value;
}
