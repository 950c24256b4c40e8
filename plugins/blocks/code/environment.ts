import { serverText } from '../../../core/openapi/requests/sampleHtml';
import type { Portal } from '../../../core/settings/portal';

const mark = '\uE000';

/** The word as the value of a setting, as in `environment: .sandbox` or `ENV="sandbox"`. */
const settingValue =
  /(?<=(?:[eE]nv(?:ironment)?|ENV(?:IRONMENT)?)["']?\s*[:=(]\s*["']?[\w.]*?)\b(?:[sS]andbox|SANDBOX)\b(?![.-]\w)/;

const words = [
  ['sandbox', 'production'],
  ['Sandbox', 'Production'],
  ['SANDBOX', 'PRODUCTION'],
] as const;

/**
 * Code as HTML in which each Sandbox host, and each setting that names Sandbox, follows the chosen
 * environment. Code that names both environments tells them apart itself, and is left alone.
 */
export function followingEnvironment(
  code: string,
  { sandbox, production }: Portal['hosts'],
  toHtml: (code: string) => string,
): string {
  const hosts = Object.entries(sandbox).flatMap(([name, host]) => {
    const other = production[name] ?? host;
    return other === host ? [] : [[host, other] as const];
  });
  const patterns = hosts
    .map(([host]) => host)
    .sort((a, b) => b.length - a.length)
    .map(hostPattern);
  const counterparts = new Map<string, string>([...words, ...hosts]);
  const found: string[] = [];
  const marked = code.replace(
    new RegExp([...patterns, settingValue.source].join('|'), 'g'),
    (text) => {
      found.push(text);
      return mark;
    },
  );
  const namesBoth = found.some((text) =>
    new RegExp(hostPattern(counterparts.get(text) ?? '')).test(
      marked.replace(/\s(\/\/|#) .*/g, ''),
    ),
  );
  if (namesBoth || code.includes(mark)) return toHtml(code);

  return toHtml(marked).replaceAll(mark, () => {
    const text = found.shift() ?? '';
    return serverText([
      { id: 'sandbox', name: 'Sandbox', address: text },
      { id: 'production', name: 'Production', address: counterparts.get(text) ?? text },
    ]);
  });
}

const hostPattern = (host: string): string => `${host.replace(/\W/g, '\\$&')}(?![\\w-]|\\.\\w)`;
