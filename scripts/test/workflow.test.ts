import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import path from 'node:path';
import { parse } from 'yaml';
import { projectRoot } from '../command/runCommand';

const read = (file) => readFileSync(path.join(projectRoot, file), 'utf8');
const workflow = parse(read('.github/workflows/deploy.yml'));
const jobs = Object.values(workflow.jobs);
const steps = jobs.flatMap((job) => job.steps);

test("only a job that runs none of the project's code can write", () => {
  expect(workflow.permissions).toEqual({});
  const writers = jobs.filter((job) => Object.values(job.permissions).includes('write'));
  expect(writers).toEqual([workflow.jobs.deploy]);
  expect(workflow.jobs.deploy.steps.filter((step) => step.run)).toEqual([]);
  expect(workflow.jobs.deploy.needs).toContain('test');
});

test("the admin key reaches none of the project's code but the command that publishes the index", () => {
  const holders = steps.filter((step) => JSON.stringify(step).includes('secrets.'));
  expect(holders).toEqual([workflow.jobs.build.steps[0], workflow.jobs.search.steps.at(-1)]);
  expect(holders[1].run).toBe('npm run search:publish');
});

test.each([
  ['the admin key as the search key', 'admin-1\n', 'admin-1', 1],
  ['a search key of its own', 'admin-1', 'search-2', 0],
  ['no keys', '', '', 0],
])('with %s, the build’s first step exits as it should', (_, ADMIN_KEY, searchKey, status) => {
  const [{ run, env }] = workflow.jobs.build.steps;
  const PUBLIC_VALUES = env.PUBLIC_VALUES.replace('${{ vars.TYPESENSE_SEARCH_KEY }}', searchKey);
  const options = { env: { ...process.env, ADMIN_KEY, PUBLIC_VALUES, GITHUB_OUTPUT: devNull } };
  expect(spawnSync('bash', ['-e', '-c', run], options).status).toBe(status);
  expect(workflow.jobs.deploy.needs).toContain('build');
});

test('no action runs on Node 20, which GitHub has retired', () => {
  const firstOnNode24 = {
    checkout: 5,
    'setup-node': 5,
    'configure-pages': 6,
    'upload-artifact': 6,
    'download-artifact': 7,
    'upload-pages-artifact': 5,
    'deploy-pages': 5,
  };
  for (const { uses } of steps.filter((step) => step.uses)) {
    const [, name, major] = /^actions\/(.*)@v(\d+)$/.exec(uses);
    expect(Number(major)).toBeGreaterThanOrEqual(firstOnNode24[name]);
  }
});
