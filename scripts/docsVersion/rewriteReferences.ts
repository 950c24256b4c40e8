import { withoutSamples } from '../../core/pages/files/sourceFiles';

/** A page's mention of another file or route. */
export interface Reference {
  kind: 'link' | 'image' | 'import' | 'code' | 'contract';
  target: string;
  line: number;
}

// In each pattern the target is the last thing matched.
const patterns: [Reference['kind'] | 'file', RegExp][] = [
  ['image', /!\[[^\]]*\]\(\s*(?:<(?<spaced>[^>\n]+)|(?<target>[^)\s]+))/g],
  ['link', /(?<!!\[[^\]]*)\]\(\s*(?:<(?<spaced>[^>\n]+)|(?<target>[^)\s]+))/g],
  ['link', /^ *\[[^\]^]+\]: +(?<target>\S+)/gm],
  ['link', /\s(?:href|to)=["'](?<target>\/[^"']*)/g],
  ['import', /^(?:import|export)\s(?:[^'";]*?\sfrom\s)?\s*["'](?:[^"']*!)?(?<target>[^"'!]+)/gm],
  ['import', /\brequire\(\s*["'](?:[^"']*!)?(?<target>[^"'!]+)/g],
  ['file', /\sfile=\{?["'](?<target>[^"']+)/g],
];

/** Replaces each reference's target. Code samples and comments are left as they are. */
export function rewriteReferences(text: string, replace: (reference: Reference) => string): string {
  const live = withoutSamples(text);
  const found = patterns.flatMap(([kind, pattern]) =>
    [...live.matchAll(pattern)].map(({ 0: whole, index, groups = {} }) => {
      const target = groups.spaced ?? groups.target ?? '';
      const start = index + whole.length - target.length;
      const before = live.slice(0, start);
      const fileKind = /<Code\s[^<]*$/.test(before) ? 'code' : 'contract';
      const line = before.split('\n').length;
      return { kind: kind === 'file' ? fileKind : kind, target, line, start } as const;
    }),
  );
  return found
    .sort((a, b) => b.start - a.start)
    .reduce(
      (result, { start, ...reference }) =>
        result.slice(0, start) + replace(reference) + result.slice(start + reference.target.length),
      text,
    );
}

/** The values that a page gives to a prop, such as the product names in `contract="…"`. */
export function valuesOfProp(text: string, prop: string): string[] {
  const pattern = new RegExp(`\\s${prop}=\\{?["']([^"']+)`, 'g');
  return [...withoutSamples(text).matchAll(pattern)].map(([, value = '']) => value);
}
