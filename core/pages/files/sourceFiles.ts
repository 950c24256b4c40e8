import { existsSync } from 'node:fs';
import path from 'node:path';
import { isFile, listFiles } from '../../files/tree';
import { isObject, type JsonObject } from '../../openapi/contract/json';
import { readYaml } from '../../openapi/files/yaml';

// Paths here are relative to the project root, with forward slashes.

export function isMarkdown(file: string): boolean {
  return /\.mdx?$/i.test(file);
}

/** Every file in a folder of pages, whichever product it belongs to. */
export function listSourceFiles(siteDir: string, folder: string): string[] {
  const dir = path.join(siteDir, folder);
  return (existsSync(dir) ? listFiles(dir, /(^|\/)(\.|__pycache__$)/) : [])
    .filter((file) => isFile(path.join(dir, file)))
    .map((file) => `${folder}/${file}`);
}

/** `below` is a file's path from its folder of pages, with a slash first. */
export const isPage = (below: string): boolean => isMarkdown(below) && !below.includes('/_');

/** Where Docusaurus serves a file of a folder that has this route. */
export function routeIn(route: string, below: string, { slug, id }: JsonObject): string {
  const unnumbered = below.replace(/(?<=\/)(?!\d+[-_.]\d)\d+ *[-_.]+ *(?=[^-_. /])/g, '');
  const { dir, name } = path.posix.parse(unnumbered);
  const isIndex = ['index', 'readme', path.posix.basename(dir).toLowerCase()].includes(
    name.toLowerCase(),
  );
  const own = path.posix.resolve(dir, String(slug ?? (isIndex ? '' : (id ?? name))));
  return (route + own).replace(/(.)\/$/, '$1');
}

export function splitFrontMatter(text: string): { fields: JsonObject; body: string } {
  const [whole = '', yaml = ''] =
    /^---[^\n]*\n(.*?)^---/ms.exec(text.startsWith('---') ? text : '') ?? [];
  const body = text.slice(whole.length);
  try {
    const fields = readYaml(yaml, '', []);
    return { fields: isObject(fields) ? fields : {}, body };
  } catch {
    // Docusaurus reports the mistake, and publishes nothing.
    return { fields: {}, body };
  }
}

/** Blanks out fences, inline code and comments, and keeps every other character in its place. */
export function withoutSamples(text: string): string {
  const blank = (sample: string): string => sample.replace(/[^\n]/g, ' ');
  return text
    .replace(
      /^[ \t>]*(?:[-*] |\d+\. )?(`{3,}|~{3,})[^`\n]*\n(?:.*?\n)??[ \t>]*\1[`~]*[ \t\r]*$/gms,
      blank,
    )
    .replace(/(`+)[^`\n][^\n]*?\1|\{\/\*.*?\*\/\}|<!--.*?-->/gs, blank);
}
