import type { Call as AnyCall, Context as AnyContext } from 'provider-docs/simulator';

export type Context = AnyContext<World>;
export type Call<Parameters = unknown, Body = unknown> = AnyCall<World, Parameters, Body>;

/**
 * What the API works its answers out from. Secrets and endpoints are plain records, so the store has
 * them. Lists are oldest first, `owner` is a user's identifier, and times are in milliseconds.
 */
export interface World {
  /** Makes file links from before a reset invalid. */
  salt: string;
  users: User[];
  tokens: Token[];
  deletedSecrets: string[];
  tasks: Task[];
  connections: Connection[];
  employers: { _id: string; owner: string; companyId: string }[];
  accounts: Account[];
  transactions: (Transaction & { owner: string })[];
  usage: { credential: string; until: number; count: number }[];
}

export interface BankAccount {
  accountNumber: string;
  routingNumber: string;
  type: string;
}

export interface Identity {
  firstName: string;
  lastName: string;
  ssn?: string;
}

export interface UserData {
  bankAccounts?: BankAccount[];
  cards?: { number: string }[];
  identity?: Identity;
}

export interface User {
  _id: string;
  identifier: string;
  createdAt: number;
  bankAccounts: BankAccount[];
  /** Only the last four digits of each card are kept. */
  cards: string[];
  identity?: Identity;
}

export interface Token {
  value: string;
  /** The placeholder that samples send for it. */
  alias?: string;
  owner: string;
  expiresAt: number;
  isRevoked?: boolean;
  /** The API secret that created it. */
  secret?: string;
}

export interface Distribution {
  type: 'total' | 'fixed' | 'percent';
  amount?: number;
  action?: 'create' | 'update' | 'delete';
}

export interface TaskRequest {
  operation: string;
  distribution?: Distribution;
  forms?: string[];
  action?: { id: string };
  onComplete?: 'continue' | 'finish';
  onFail?: 'continue' | 'finish';
}

export interface Task extends TaskRequest {
  _id: string;
  workflow: string;
  scope: 'user-link' | 'employer-link' | 'pay-link';
  owner: string;
  companyId: string;
  createdAt: number;
  status: 'queued' | 'processing' | 'completed' | 'failed';
  method: 'credentials' | 'co-auth' | 'linked-account';
  authenticated: boolean;
  username?: string;
  publicToken?: string;
  metadata?: Record<string, string>;
  failReason?: string;
  prompt?: { _id: string; type: string; text: string };
  needs?: string[];
  /** What the app replied to a data request. It serves this task alone. */
  supplied?: Pick<User, 'bankAccounts' | 'cards'>;
  /** An earlier task ended the workflow, so the API no longer shows this one. */
  isSkipped?: boolean;
  isScheduled?: boolean;
  outputs?: Category[];
  connectionId?: string;
  accountId?: string;
  flow?: { recordId: string; type: string; automated: boolean };
}

export type Category =
  'accounts' | 'income' | 'employment' | 'identity' | 'statements' | 'timesheets' | 'taxes';

export interface DepositAccount extends BankAccount {
  bankName?: string;
  distributionType: string;
  distributionAmount: number;
}

/** A user's payroll account at one company, which the API calls a linked account. */
export interface Connection {
  _id: string;
  owner: string;
  companyId: string;
  username?: string;
  valid: boolean;
  lastSuccess?: number;
  lastFailure?: number;
  nextRefreshAt?: number;
  depositAccounts: DepositAccount[];
  forms: string[];
  /** Records are worked out from the time of the last read, so that the state stays small. */
  reads: Partial<Record<Category, { at: number; task: string }>>;
  /** The ids that the examples give to some files, by the file's title. */
  fileIds?: Record<string, string>;
}

export interface Action {
  id: string;
  type: string;
  automated: boolean;
  disabled?: boolean;
}

export interface Plan {
  description: string;
  amount: number;
  status: string;
  pendingChange?: { type: string; startDate: string };
}

export interface AccountData {
  type: string;
  billing: { amount: number; dueDate: string };
  items: { description: string; amount: number }[];
  history: { date: string; amount: number; status: string }[];
  paymentMethods: { type: string; lastFour: string; isPrimary: boolean }[];
  plans: Plan[];
  usage?: unknown[];
}

export interface Account {
  _id: string;
  owner: string;
  companyId: string;
  name: string;
  type: 'linked' | 'manual';
  status: 'initial' | 'connected' | 'disconnected';
  username?: string;
  partnerId?: string;
  lastSyncedAt?: number;
  data?: AccountData;
  /** The ids that the examples give to some actions, by type. */
  actionIds?: Record<string, string>;
  review?: { decision: string; at: number };
}

export interface Transaction {
  id: string;
  description: string;
  amount: number;
  date: string;
}
