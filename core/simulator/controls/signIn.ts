/** The bodies of the sign-in controls, for a simulation to answer with and a stand-in to read. */

export const signInOperation = 'simulateSignIn';

export interface SignInChoices {
  companies: { id: string; name: string; scopes: string[] }[];
  testUsers: { username: string; description: string; scopes: string[] }[];
}

export interface SignInRequest<Task = object> {
  publicToken: string;
  username: string;
  tasks: Task[];
  companyId?: string;
  linkedAccount?: string;
  metadata?: Record<string, string>;
}

export interface SignInTask {
  taskId: string;
  workflowId: string;
  product: string;
  company: { id: string; name: string };
  status: string;
  isFinal: boolean;
  authenticated: boolean;
  failReason?: string;
  prompt?: { type: string; text: string };
  needs?: string[];
  /** A reply to `needs` that the simulator accepts. */
  exampleData?: object;
  /** What the SDK would have told the app for the task to be as it is now. */
  callbacks?: Callback[];
  /** What it would say if the user left now. */
  ifClosed?: Callback;
}

export interface Callback {
  name: string;
  payload: object;
}
