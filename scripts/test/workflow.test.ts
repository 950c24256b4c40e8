import { readFileSync } from 'node:fs';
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

test('the admin key reaches the step that publishes the index and no other', () => {
  const key = /secrets\.TYPESENSE_ADMIN_KEY }}/g;
  expect(JSON.stringify(workflow).match(key)).toHaveLength(1);
  const holder = steps.find((step) => JSON.stringify(step).match(key));
  expect(holder.run).toBe('npm run search:publish');
});
