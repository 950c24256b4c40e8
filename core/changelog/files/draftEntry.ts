import { existsSync } from 'node:fs';
import path from 'node:path';
import { kebab } from '../../openapi/contract/anchors';
import { stringifyYaml } from '../../openapi/files/yaml';
import { changelogFolder } from '../addresses';

export interface EntryDraft {
  /** A few words for the file's name and the entry's address, such as a product's slug. */
  name: string;
  /** These two are plain text. */
  title: string;
  description: string;
  /** MDX. Write what comes from a contract or a sheet with the functions of ../markdown.ts. */
  body: string;
}

/** A dated entry for the portal in `dir`, under a name that no file has. It writes nothing. */
export function draftEntry(
  dir: string,
  { name, title, description, body }: EntryDraft,
  now = new Date(),
): { file: string; text: string } {
  // The blog plugin adds the Z of UTC itself.
  const date = now.toISOString().replace(/\.\d+Z/, '');
  const start = `${changelogFolder}/${date.slice(0, 10)}-${kebab(name)}`;
  const isTaken = (stem: string): boolean =>
    ['', '.md', '.mdx'].some((ending) => existsSync(path.join(dir, stem + ending)));
  let stem = start;
  for (let count = 2; isTaken(stem); count++) stem = `${start}-${count}`;
  const text = `---\n${stringifyYaml({ title, description, date })}---\n\n${body.trim()}\n`;
  return { file: `${stem}.mdx`, text };
}
