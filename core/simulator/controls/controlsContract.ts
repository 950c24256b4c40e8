import type { Body, Contract, Parameter, SchemaObject } from '../../openapi/contract/types';
import { limits } from '../limits';

const text = (description: string, example?: string): SchemaObject => ({
  type: 'string',
  description,
  ...(example && { examples: [example] }),
});
const time = (description: string): SchemaObject => ({ ...text(description), format: 'date-time' });
const list = (description: string, items: SchemaObject): SchemaObject => ({
  type: 'array',
  description,
  items,
});
const object = (properties: Record<string, SchemaObject>, ...required: string[]): SchemaObject => ({
  type: 'object',
  required,
  properties,
});
const json = (description: string, schema: SchemaObject, example?: unknown): Body => ({
  description,
  content: { 'application/json': { schema, example } },
});
const body = (schema: SchemaObject, example: unknown): Body => ({
  ...json('', schema, example),
  required: true,
});
const answers = (success: Body): Record<string, Body> => ({
  '200': success,
  '4XX': { description: "The request was refused. The body has the form of the API's own errors." },
});
const pathParameter = (name: string, description: string): Parameter => ({
  name,
  in: 'path',
  required: true,
  description,
  schema: { type: 'string' },
});

const clock = json('The time.', object({ now: time("The simulator's time.") }, 'now'));
const taskId = pathParameter('taskId', 'One of the ids that the sign-in gave.');
const named = { id: text('Its id.'), name: text('The name to show.') };
const scopes = list('The scopes that it belongs to.', { type: 'string' });

const task = json(
  'The task.',
  object(
    {
      taskId: text('The id of the task.'),
      workflowId: text('The id that the tasks of one sign-in share.'),
      product: text('What the task does.'),
      company: object(named, 'id', 'name'),
      status: text('The state of the task, as the API names it.'),
      isFinal: { type: 'boolean', description: 'Whether the task has ended or will never start.' },
      authenticated: { type: 'boolean', description: 'Whether the sign-in was accepted.' },
      failReason: text('Why the task failed.'),
      prompt: {
        ...object({ type: text('The kind of answer.'), text: text('The question.') }, 'text'),
        description: 'What the user must answer before the task goes on.',
      },
      needs: list('The data that the task is waiting for.', { type: 'string' }),
    },
    'taskId',
    'status',
    'isFinal',
    'authenticated',
  ),
);

const event = object(
  {
    id: text('The id of the event. An event has one entry for each endpoint.'),
    name: text('The name of the event.'),
    time: time('When it happened.'),
    endpointId: text('The id of the endpoint. It is absent if none subscribes.'),
    url: text('The address of the endpoint.'),
    body: text('The body, exactly as it was signed.'),
    headers: { type: 'object', description: 'The headers of the delivery.' },
    signature: text('The HMAC-SHA256 of the body, in hex.'),
    secret: text('The key of the signature.'),
    outcome: {
      ...text('What became of it. A `logged` event was not sent anywhere.'),
      enum: ['logged', 'pending', 'delivered', 'failed'],
    },
    note: text('Why it was not sent.'),
    attempts: list(
      'Each try to deliver it.',
      object({
        time: time('When the try was due.'),
        status: { type: 'integer', description: "The endpoint's answer." },
        error: text('Why there was no answer.'),
      }),
    ),
  },
  'id',
  'name',
  'time',
  'body',
  'headers',
  'outcome',
  'attempts',
);

/** The operations that only the simulator has. */
export const controlsContract: Contract = {
  name: 'the simulator',
  files: [],
  document: {
    openapi: '3.1.0',
    info: {
      title: 'Simulator controls',
      version: '1.0.0',
      description: 'These operations exist only in the simulator, and need no credentials.',
    },
    servers: [{ url: 'http://127.0.0.1:4010', description: 'Simulator' }],
    tags: [{ name: 'Simulator' }],
    paths: {
      '/simulator/sign-in': {
        get: {
          tags: ['Simulator'],
          operationId: 'listSignInChoices',
          summary: 'List companies and test users',
          responses: answers(
            json(
              'What a sign-in can choose from.',
              object(
                {
                  companies: list('The companies.', object({ ...named, scopes }, 'id', 'name')),
                  testUsers: list(
                    'The test users.',
                    object(
                      { username: text('The name.'), description: text('What happens.'), scopes },
                      'username',
                    ),
                  ),
                },
                'companies',
                'testUsers',
              ),
            ),
          ),
        },
        post: {
          tags: ['Simulator'],
          operationId: 'simulateSignIn',
          summary: 'Sign in as a test user',
          description:
            "Stands in for the SDK's screens. The tasks take a few seconds each; move the clock to skip the wait.",
          requestBody: body(
            object(
              {
                publicToken: text('The token of the user.'),
                username: text('The test user, who decides the outcome.'),
                tasks: {
                  ...list("The tasks, as in the SDK's configuration.", { type: 'object' }),
                  minItems: 1,
                },
                companyId: text('The company. By default, the first that supports the tasks.'),
                linkedAccount: text('A standing connection to sign in to again.'),
                metadata: { type: 'object', description: 'Your own values, for task events.' },
              },
              'publicToken',
              'username',
              'tasks',
            ),
            undefined,
          ),
          responses: answers(
            json(
              'The tasks were queued.',
              object({ taskIds: list('Their ids, in order.', { type: 'string' }) }, 'taskIds'),
            ),
          ),
        },
      },
      '/simulator/sign-in/{taskId}': {
        parameters: [taskId],
        get: {
          tags: ['Simulator'],
          operationId: 'followSignIn',
          summary: 'Follow a task as the SDK sees it',
          responses: answers(task),
        },
        post: {
          tags: ['Simulator'],
          operationId: 'answerSignIn',
          summary: 'Answer a waiting task',
          requestBody: body(
            {
              ...object({
                answer: { ...text("The user's answer to the prompt."), minLength: 1 },
                data: { type: 'object', description: "Your app's reply to a data request." },
              }),
              minProperties: 1,
            },
            { answer: '123456' },
          ),
          responses: answers(task),
        },
      },
      '/simulator/clock': {
        get: {
          tags: ['Simulator'],
          operationId: 'readSimulatorClock',
          summary: 'Read the clock',
          responses: answers(clock),
        },
        post: {
          tags: ['Simulator'],
          operationId: 'advanceSimulatorClock',
          summary: 'Move time on',
          description: 'Answers once all that fell due has happened, deliveries included.',
          requestBody: body(
            object(
              {
                advanceSeconds: {
                  type: 'number',
                  description: 'How far to move.',
                  minimum: 0,
                  maximum: limits.advanceSeconds,
                },
              },
              'advanceSeconds',
            ),
            { advanceSeconds: 60 },
          ),
          responses: answers(clock),
        },
      },
      '/simulator/events': {
        get: {
          tags: ['Simulator'],
          operationId: 'listSimulatorEvents',
          summary: 'List events',
          description: `Lists the last ${limits.loggedEvents} events, whether or not an endpoint subscribes.`,
          responses: answers(
            json('The log.', object({ events: list('Oldest first.', event) }, 'events')),
          ),
        },
        post: {
          tags: ['Simulator'],
          operationId: 'sendExampleEvent',
          summary: 'Send an example event',
          description:
            "Sends an event's example to the endpoints that subscribe to it, and changes nothing else. Use it for events that no request causes.",
          requestBody: body(
            object(
              {
                name: text('The name of the event.'),
                example: text('The name of the example. By default, the first.'),
                product: text('The product, where several have the event.'),
              },
              'name',
            ),
            undefined,
          ),
          responses: answers(
            json('The event was sent.', object({ events: list('Its entries.', event) }, 'events')),
          ),
        },
      },
      '/simulator/files/{name}': {
        get: {
          tags: ['Simulator'],
          operationId: 'downloadSimulatedFile',
          summary: 'Download a file',
          description: "The file links in the API's answers lead here.",
          parameters: [pathParameter('name', 'The last part of the link.')],
          responses: answers({ description: 'The file.', content: { 'application/pdf': {} } }),
        },
      },
      '/simulator/reset': {
        post: {
          tags: ['Simulator'],
          operationId: 'resetSimulator',
          summary: 'Reset',
          description: 'Returns to the starting world and to real time, and empties the log.',
          responses: answers(clock),
        },
      },
    },
  },
};
