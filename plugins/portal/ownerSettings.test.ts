import { portalOf } from '../../core/settings/fixtures/portal';
import { baseConfig } from './baseConfig';
import { withOwnerSettings } from './ownerSettings';

const ourRemark = () => {};
const theirRemark = () => {};

function configOf(changes) {
  const portal = portalOf(undefined, changes);
  const mdx = { remarkPlugins: [ourRemark] };
  const classic = { docs: { ...mdx, path: 'docs' }, pages: mdx, theme: { customCss: ['our.css'] } };
  const ours = {
    ...baseConfig(portal, {}),
    presets: [['classic', classic]],
    plugins: [['@docusaurus/plugin-content-docs', { ...mdx, id: 'depot' }]],
  };
  const config = withOwnerSettings(ours, portal);
  return { ...config, classic: config.presets[0][1] };
}

const settings = {
  i18n: { defaultLocale: 'en', locales: ['en', 'fr'] },
  themeConfig: { footer: { copyright: 'Ours' } },
  plugins: ['ideal-image'],
};
const options = {
  docs: { showLastUpdateTime: true, remarkPlugins: [theirRemark] },
  blog: { path: 'news' },
  theme: { customCss: 'their.css' },
};

test.each([
  ['beside the rest', options],
  ['under presets', { presets: [['classic', options]] }],
])('the classic preset’s options %s are added to the portal’s, for every product', (_, given) => {
  const docusaurus = { ...settings, ...given };
  const { classic, plugins, presets, i18n, themeConfig } = configOf({ docusaurus });
  const docs = { showLastUpdateTime: true, remarkPlugins: [theirRemark, ourRemark] };
  expect(presets).toHaveLength(1);
  expect(classic.docs).toEqual({ ...docs, path: 'docs' });
  expect(plugins).toEqual([[expect.any(String), { ...docs, id: 'depot' }], 'ideal-image']);
  expect(classic.blog).toEqual({ path: 'news', remarkPlugins: [ourRemark] });
  expect(classic.theme.customCss).toEqual(['our.css', 'their.css']);
  expect([i18n.locales, themeConfig.footer]).toEqual([['en', 'fr'], { copyright: 'Ours' }]);
});

test('there is no blog until one is asked for, and one among the plugins gets our remark plugins', () => {
  const { classic, plugins } = configOf({ docusaurus: { plugins: ['content-blog'] } });
  expect(classic.blog).toBe(false);
  expect(plugins[1]).toEqual(['content-blog', { remarkPlugins: [ourRemark] }]);
});

test.each(['', '/', '.git'])('a repository that ends in "%s" gives edit links', (end) => {
  const { classic, plugins } = configOf({ repository: `https://git.example.com/a/b${end}` });
  expect(classic.docs.editUrl).toBe('https://git.example.com/a/b/edit/main/');
  expect(plugins[0][1].editUrl).toBe(classic.docs.editUrl);
});

test('a setting that the portal keeps for itself is left out, with a warning by name', () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  const config = configOf({ docusaurus: { trailingSlash: true, docs: { path: 'pages' } } });
  expect([config.trailingSlash, config.classic.docs.path]).toEqual([false, 'docs']);
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringContaining('site.config.ts: the setting trailingSlash is ignored.'),
    expect.stringContaining('site.config.ts: the setting docs.path is ignored.'),
  ]);
});

test('an owner’s Markdown hooks run, and tokens are still filled in', async () => {
  const { markdown } = configOf({
    docusaurus: {
      markdown: {
        preprocessor: ({ fileContent }) => `${fileContent} from %brand%`,
        parseFrontMatter: async () => ({ frontMatter: { title: '%Brand%' }, content: '' }),
      },
    },
  });
  const file = { filePath: 'a.md', fileContent: 'Bread' };
  expect(markdown.preprocessor(file)).toBe('Bread from the bakery');
  expect((await markdown.parseFrontMatter(file)).frontMatter).toEqual({ title: 'The bakery' });
});

test('a pattern among the settings stays a pattern', () => {
  const { plugins } = configOf({ docusaurus: { plugins: [['any', { only: /a/ }]] } });
  expect(plugins[1][1].only).toEqual(/a/);
});
