// The process that buildSite.ts starts. Its one message is the list of what went wrong.
import { build } from '@docusaurus/core/lib/index.js';
import { collectProblems } from '../../core/problems/collectProblems';
import { describeFailure, projectRoot } from '../command/runCommand';

const [outDir, config] = process.argv.slice(2);
process.once('disconnect', () => process.exit(1));

collectProblems(
  () => build(projectRoot, { outDir, config: config || undefined }),
  describeFailure,
).then(
  () => process.exit(0),
  (error: Error) => process.send?.(error.message, () => process.exit(1)),
);
