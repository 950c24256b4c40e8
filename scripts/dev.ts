import { fork, type ChildProcess } from 'node:child_process';
import { watchFile } from 'node:fs';
import path from 'node:path';
import { parsePort } from '../core/files/parsePort';
import { settingsFiles } from '../core/settings/files/readSettings';
import { localAddress } from '../core/settings/readAddress';
import { loadPortal } from './command/portal';
import { command, describeFailure, projectRoot, runCommand } from './command/runCommand';

const docusaurus = require.resolve('@docusaurus/core/bin/docusaurus.mjs');

/** The bundler is set up once from the settings, so a change to them takes a new server. */
function serve(port: number): void {
  let server: ChildProcess | undefined;
  function start(): void {
    const { SITE_URL = localAddress.replace(/\d+$/, String(port)) } = process.env;
    server = fork(docusaurus, ['start', '--port', String(port), '--no-open'], {
      env: { ...process.env, SITE_URL, NO_UPDATE_NOTIFIER: 'true' },
    }).once('exit', (status) => (server?.killed ? start() : process.exit(status ?? 1)));
  }
  function restart(): void {
    try {
      loadPortal();
      server?.kill('SIGKILL');
    } catch (error) {
      console.error(describeFailure(error));
    }
  }
  loadPortal();
  start();
  for (const file of Object.values(settingsFiles))
    watchFile(path.join(projectRoot, file), { interval: 500 }, restart);
  process.once('exit', () => server?.kill('SIGKILL'));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit());
}

runCommand(
  command('dev', 'Serves the portal with hot reload for pages, contracts, providers and settings.')
    .option('--port <number>', 'the port', parsePort, 3000)
    .action(({ port }: { port: number }) => serve(port)),
);
