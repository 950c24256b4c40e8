import path from 'node:path';
import { types } from 'node:util';
import { Command } from 'commander';

/** The folder that a command is run in, which for npm's scripts is the portal's root. */
export const projectRoot = process.cwd();

export function command(name: string, description: string): Command {
  return new Command(`npm run ${name} --`).description(description).showHelpAfterError();
}

/** npm runs scripts from the project root, but a path on the command line is the caller's. */
export function userPath(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), file);
}

/** Runs a command. A failure prints its messages and exits with 1; DEBUG=1 adds the stack. */
export function runCommand(program: Command): void {
  program.parseAsync().catch((error: unknown) => {
    console.error(process.env.DEBUG ? error : describeFailure(error));
    process.exit(1);
  });
}

/** Docusaurus wraps an error in several others; the innermost that is ours says it all. */
export function describeFailure(error: unknown): string {
  if (!types.isNativeError(error)) return String(error);
  const chain = causesOf(error);
  const ours = chain.find((link) => link.name === 'InputError');
  const text = ours?.message ?? chain.map((link) => link.message).join('\n');
  return text.replace(/^.*\bat (async )?(\S+ \(.*\)|\S+:\d+:\d+)\s*$\n?/gm, '').trim();
}

function causesOf(error: unknown): Error[] {
  if (!types.isNativeError(error) && !(error instanceof Error)) return [];
  return [error, ...causesOf(error instanceof AggregateError ? error.errors[0] : error.cause)];
}
