import { readFileSync } from 'node:fs';
import path from 'node:path';
import { open } from '../fixtures/portal';

const guide = (name) => readFileSync(path.join(__dirname, `../../docs/guides/${name}.mdx`), 'utf8');

test("a receiver with the guide's replaces() records both events of the exercise", async () => {
  const [, code] = /```javascript title="Decide whether.*\n([^]*?)```/.exec(guide('webhooks'));
  const replaces = new Function(`${code.replace('export ', '')}; return replaces;`)();
  const { ok, events } = open();
  for (const example of [undefined, 'failed'])
    await ok('POST /simulator/events', { name: 'task-status-updated', example });

  const stored = new Map();
  for (const event of events('task-status-updated'))
    if (replaces(event, stored.get(event.task))) stored.set(event.task, event);
  expect([...stored.values()].map(({ data }) => data.status).sort()).toEqual([
    'completed',
    'failed',
  ]);
});

test('the quickstart points to the events', () => {
  expect(guide('get-started')).toContain('(../reference/webhooks.mdx#task-status-updated)');
});

test('the MCP server is added for all of a reader’s projects, by its whole path', () => {
  expect(guide('assistants')).toMatch(/claude mcp add --scope user .*"\$PWD\/mcp\.mjs"/);
});
