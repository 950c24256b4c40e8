import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { ownFile } from '../../core/files/ownFile';
import { InputError } from '../../core/problems/InputError';
import * as forHandlers from '../../core/simulator';
import type { Plan } from './plan';

const statement = /^(\s*(?:import|export)\b([^'";]*?)(?:from\s*)?)(['"])([^'"\n]+)\3/gm;

const settingsTypes =
  /^((core|plugins)\/settings\/siteConfig|core\/products\/navigation|src\/products\/navigationTypes|(core|src)\/redirects\/movedAnchor)$/;

/** Points the owner's imports of our copied files at the package. */
export function rewriteImports(plan: Plan, sources: string[], copied: Set<string>): void {
  const lost: string[] = [];
  for (const file of sources.filter((name) => !/\.test\.|\/fixtures\/|^(e2e|bench)\//.test(name))) {
    const text = String(plan.read(file));
    const rewritten = text.replace(
      statement,
      (whole, start: string, names: string, quote: string, address: string, at: number) => {
        const target = targetOf(address, file);
        const isOurs = ['', '.ts', '.tsx', '/index.ts', '/index.tsx'].some((end) =>
          copied.has(target + end),
        );
        if (!isOurs && !settingsTypes.test(target)) return whole;
        const next = addressInPackage(target, names);
        if (!next)
          lost.push(`  ${file}:${text.slice(0, at + start.length).split('\n').length}: ${address}`);
        return `${start}${quote}${next}${quote}`;
      },
    );
    if (rewritten !== text) plan.write(file, rewritten);
  }
  if (lost.length > 0) {
    throw new InputError(
      `Nothing was changed. These imports name files of the portal's that the package no longer has:\n${lost.join('\n')}\nCopy what you need of each into a file of your own, and run the command again.`,
    );
  }
}

function targetOf(address: string, file: string): string {
  const target = address.startsWith('.')
    ? posix.join(posix.dirname(file), address)
    : (/^@site\/(.*)/.exec(address)?.[1] ?? '');
  return target.replace(/(\/index)?\.tsx?$/, '');
}

function addressInPackage(target: string, names: string): string | undefined {
  if (settingsTypes.test(target)) return 'provider-docs';
  const values = /^\s*type\b/.test(names)
    ? []
    : names.replace(/\b(type|as) \w+/g, '').match(/[\w*]+/g);
  if (target.startsWith('core/') && values?.every((name) => name in forHandlers))
    return 'provider-docs/simulator';
  if (target.startsWith('src/theme/')) return target.replace('src/', '@');
  const isThere = ['', '.js', '.ts', '.tsx'].some((end) => existsSync(ownFile(target + end)));
  return isThere ? `@portal/${target}` : undefined;
}
