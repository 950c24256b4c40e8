import js from '@eslint/js';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import importX from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.*', '**/fixtures/**', 'e2e/**', 'jest/**'];

const owners = ['site.config.ts', 'navigation.ts', 'redirects.ts'];
const layers = ['core', 'plugins', 'src', 'scripts', 'simulation', 'bench', 'e2e', ...owners];

/** What each folder may import besides itself. manual/architecture.md has the reasons. */
const mayImport = {
  core: [],
  simulation: ['core'],
  src: ['core'],
  plugins: ['core'],
  scripts: ['core', 'plugins', 'bench'],
};

const zones = [
  ...Object.entries(mayImport).map(([target, allowed]) => ({
    target,
    from: layers.filter((layer) => layer !== target && !allowed.includes(layer)),
    message: `${target}/ imports only ${[target, ...allowed].join(', ')}.`,
  })),
  ...readdirSync(new URL('plugins', import.meta.url))
    .filter((name) => !['preset', 'portal'].includes(name))
    .map((name) => ({
      target: `plugins/${name}`,
      from: 'plugins',
      except: [name],
      message:
        'Only plugins/preset and plugins/portal import other plugins. What they share belongs in core/.',
    })),
];

export default tseslint.config(
  { ignores: ['lib', 'build', 'build-preview', '.docusaurus*', '.e2e'] },
  js.configs.recommended,
  tseslint.configs.strict,
  reactHooks.configs.flat.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [
        importX.createNodeResolver({
          extensions: ['.ts', '.tsx'],
          alias: { '@portal': [fileURLToPath(new URL('.', import.meta.url))] },
        }),
      ],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['core/**', 'simulation/**', 'src/**'],
    ignores: [...tests, 'core/**/files/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          paths: builtinModules,
          patterns: [
            {
              regex: '^node:|/files/',
              message:
                'This code runs in the browser too. Only the folders named "files" use Node.',
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', 'Buffer', '__dirname', '__filename'],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: tests, languageOptions: { globals: globals.jest } },
  // Playwright names its fixture callback `use`, which is not React's hook.
  { files: ['e2e/**'], rules: { 'react-hooks/rules-of-hooks': 'off' } },
);
