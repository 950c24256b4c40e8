import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ownFile } from '../../core/files/ownFile';
import { writeFile } from '../../core/files/tree';
import { forOwnersStyles } from './postCss';

const presetEnv = ['/site/node_modules/postcss-preset-env/dist/index.cjs', {}];

function siteWith(...files) {
  const dir = mkdtempSync(path.join(tmpdir(), 'portal-'));
  for (const file of ['package.json', ...files]) writeFile(dir, file, '{}');
  return dir;
}

test("only the owner's styles get the preset, and all get what a later plugin adds", () => {
  const options = forOwnersStyles({ plugins: [presetEnv] }, siteWith());
  options.plugins.push('rightToLeft');
  const pluginsOf = (resourcePath) => options({ resourcePath }).plugins;
  expect(pluginsOf('/site/src/css/custom.css')).toEqual([presetEnv, 'rightToLeft']);
  expect(pluginsOf('/site/node_modules/infima/default.css')).toEqual(['rightToLeft']);
  expect(pluginsOf(ownFile('src/css/index.css'))).toEqual(['rightToLeft']);
});

test("PostCSS's config is looked for only in a site that may have one", () => {
  expect(forOwnersStyles({ plugins: [] }, siteWith()).config).toBe(false);
  expect(forOwnersStyles({ plugins: [] }, siteWith('postcss.config.js')).config).toBe(true);
});
