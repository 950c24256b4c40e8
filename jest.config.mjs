const swc = [
  '@swc/jest',
  { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
];

// Jest cannot require() an ES module on Node 20, so the packages published that way are compiled.
const esmOnly = [
  '@redocly/(openapi-core|config)',
  'bail|ccount|devlop|direction|trough|unified|zwitch|entities|parse5|hastscript|nth-check|boolbase',
  'escape-string-regexp|is-plain-obj|longest-streak|markdown-table|property-information',
  'html-void-elements|web-namespaces|css-selector-parser|bcp-47-match|stringify-entities',
  '(hast|mdast|unist|micromark|remark|rehype|vfile|trim|character|decode-named)[^/]*',
  'estree-util[^/]*|parse-entities|is-(alpha|decimal|hexa)[^/]*',
  '(comma|space)-separated-tokens|collapse-white-space|url-template',
].join('|');

const common = {
  transform: { '\\.(tsx?|m?js)$': swc },
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnly})/)(?!.*/node_modules/)`],
  modulePathIgnorePatterns: ['<rootDir>/(lib|build|build-preview|\\.e2e|\\.docusaurus[^/]*)/'],
  moduleNameMapper: {
    '\\.css$': 'identity-obj-proxy',
    '^@portal/(.*)$': '<rootDir>/$1',
    '^provider-docs/simulator$': '<rootDir>/core/simulator',
  },
  restoreMocks: true,
};

export default {
  testTimeout: 60_000,
  maxWorkers: '100%',
  workerIdleMemoryLimit: '1500MB',
  projects: [
    {
      ...common,
      displayName: 'node',
      testMatch: ['<rootDir>/{core,simulation,plugins,scripts,bench}/**/*.test.{ts,tsx}'],
    },
    {
      ...common,
      displayName: 'browser',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/src/**/*.test.{ts,tsx}'],
      setupFilesAfterEnv: ['@testing-library/jest-dom'],
      moduleNameMapper: {
        ...common.moduleNameMapper,
        '^@docusaurus/Link$': '<rootDir>/jest/Link.tsx',
        '^@docusaurus/Translate$': '<rootDir>/jest/Translate.tsx',
        '^@generated/globalData$': '<rootDir>/jest/globalData.ts',
      },
    },
  ],
};
