const swizzle = (name: string): string =>
  `run "npx docusaurus swizzle provider-docs ${name}" after the update`;

const places: [files: RegExp, advice: string][] = [
  [
    /\.css$/,
    'put your rules in a file of your own, named by `docusaurus.theme.customCss` in site.config.ts',
  ],
  [
    /^src\/landing\/Home\//,
    `set \`home.title\` and \`home.lead\`, or a product's \`summary\`, \`offerings\` and \`announcement\`, in site.config.ts; for more, ${swizzle('Home')}`,
  ],
  [/^docusaurus\.config/, 'put these settings under `docusaurus` in site.config.ts'],
  [/^sidebars/, 'sidebars come from navigation.ts'],
  [
    /^src\/shell\/Header\//,
    `add \`docusaurus.themeConfig.navbar.items\` in site.config.ts, or ${swizzle('Navbar')}`,
  ],
  [
    /^src\/shell\/Footer\//,
    `add \`docusaurus.themeConfig.footer\` in site.config.ts, or ${swizzle('Footer')}`,
  ],
  [
    /^src\/theme\/MDXComponents\//,
    'after the update, add your components in src/theme/MDXComponents.js, as manual/docusaurus.md shows',
  ],
  [/coverage\//, 'fields and their labels are in data/fields.yaml, as manual/coverage.md says'],
  [/search\//, 'words that mean the same go in `search.synonyms` in site.config.ts'],
  [/webhookSend\/|simulator\//, 'answers, events and their signing belong in simulation/'],
  [/^src\/products\//, 'products are set in site.config.ts'],
  [/^src\//, `${swizzle('--list')}, to see the components that you can wrap or replace`],
];

export function whereEditBelongs(file: string): string {
  const advice = places.find(([files]) => files.test(file))?.[1];
  return `${advice ?? 'use a setting (manual/settings.md), or a plugin under `docusaurus.plugins` in site.config.ts'}.`;
}
