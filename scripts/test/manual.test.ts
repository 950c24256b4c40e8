import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createSlugger } from '@docusaurus/utils';
import { isFile, listFiles } from '../../core/files/tree';
import { siteShape } from '../../core/settings/siteConfig';
import { portalCommands } from '../command/commands';
import { projectRoot } from '../command/runCommand';

const read = (file) => readFileSync(path.join(projectRoot, file), 'utf8');
const filesIn = (folder) => listFiles(projectRoot, undefined, folder);
const prose = (file) => read(file).replace(/^```[^]*?^```/gm, '');
const manual = filesIn('manual').filter((file) => file.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', ...manual];

function exists(file, anchor) {
  if (!isFile(path.join(projectRoot, file))) return false;
  if (!anchor) return true;
  const slugger = createSlugger();
  return [...prose(file).matchAll(/^#+ (.*)/gm)].some(([, text]) => slugger.slug(text) === anchor);
}

test('every link between the pages leads to a file and a heading', () => {
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, to, anchor]) => !exists(to ? path.join(path.dirname(page), to) : page, anchor))
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every page that a message names is there, and the README lists every page', () => {
  const named = ['core', 'plugins', 'scripts', 'src']
    .flatMap(filesIn)
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => read(file).match(/\bmanual\/[\w-]+\.md/g) ?? []);
  expect(named).toContain('manual/deploying.md');
  expect(named.filter((file) => !exists(file))).toEqual([]);
  expect(manual.filter((file) => !read('README.md').includes(`](${file})`))).toEqual([]);
});

test('every command and every setting is explained', () => {
  const commands = Object.keys(portalCommands);
  expect(
    commands.filter((name) => !new RegExp(`\`npm (run )?${name}[ \`]`).test(read('README.md'))),
  ).toEqual([]);
  const settings = Object.keys({ ...siteShape, ...siteShape.products.element.shape });
  expect(settings.filter((name) => !read('manual/settings.md').includes(`\`${name}\``))).toEqual(
    [],
  );
});
