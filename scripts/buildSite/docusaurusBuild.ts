// The process that buildSite.ts starts. Its one message is the list of what went wrong.
import { build } from '@docusaurus/core/lib/index.js';
import logger from '@docusaurus/logger';
import { collectProblems, reportProblem } from '../../core/problems/collectProblems';
import { locateBrokenLinks } from '../../core/problems/files/pageProblems';
import { describeFailure, projectRoot } from '../command/runCommand';

const [outDir, config] = process.argv.slice(2);
process.once('disconnect', () => process.exit(1));

// Docusaurus would stop at its broken links, before it names the broken anchors.
const { report } = logger;
logger.report = (severity) =>
  severity === 'throw'
    ? (message: unknown) => locateBrokenLinks(String(message)).forEach(reportProblem)
    : report(severity);

collectProblems(
  () => build(projectRoot, { outDir, config: config || undefined }),
  describeFailure,
).then(
  () => process.exit(0),
  (error: Error) => process.send?.(error.message, () => process.exit(1)),
);
