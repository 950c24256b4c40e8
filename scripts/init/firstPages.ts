import { stringifyYaml } from '../../core/openapi/files/yaml';
import { readOwn } from '../packaging/release';
import type { Api } from './describeApi';

export interface FirstPage {
  tab: 'guides' | 'reference';
  label: string;
  route: string;
  file: string;
  text: string;
}

// A contract's own text goes into front matter or comes from a block, so it is never read as MDX.
const page = (frontMatter: Record<string, string>, ...parts: (string | false)[]): string =>
  `---\n${stringifyYaml(frontMatter)}---\n\n${parts.filter(Boolean).join('\n\n')}\n`;

const card = (icon: string, label: string, target: string, text: string): string =>
  `<Card icon="${icon}">\n\n[${label}](${target})\n\n${text}\n\n</Card>`;

/** The pages of a new portal. They name no operation, so they stay right as the contract changes. */
export function firstPages(api: Api): FirstPage[] {
  const at = (tab: FirstPage['tab'], label: string, route: string, text: string): FirstPage => {
    return { tab, label, route, file: `docs${route === '/' ? '/index' : route}.mdx`, text };
  };
  return [
    at('guides', 'Overview', '/', landing(api)),
    at('guides', 'Introduction', '/guides/introduction', introduction(api)),
    ...(api.hasOperations
      ? [at('guides', 'Test your integration', '/guides/test-your-integration', testing())]
      : []),
    ...(api.hasOperations ? [at('reference', 'API', '/reference/api', operations)] : []),
    ...(api.hasEvents ? [at('reference', 'Webhook events', '/reference/webhooks', events)] : []),
  ];
}

const testing = (): string =>
  page(
    {
      title: 'Test your integration',
      description:
        'Run your own tests against the simulator, repeatably and with failures on demand.',
    },
    String(readOwn('docs/guides/_test-your-integration.mdx')).trim(),
  );

const operations = page(
  {
    title: 'API reference',
    description: 'Every operation, with a request that you can run.',
    layout: 'wide',
  },
  '<ApiReference />',
);

const events = page(
  {
    title: 'Webhook events',
    description: 'Every event with its fields and an example.',
    layout: 'wide',
  },
  '<EventReference />',
);

function landing({ title, summary, hasOperations, hasEvents }: Api): string {
  const cards = [
    card('book', 'Introduction', 'guides/introduction.mdx', 'Read what to know before you begin.'),
    hasOperations &&
      card('code', 'API reference', 'reference/api.mdx', 'Look up an operation, and run it.'),
    hasEvents &&
      card('bolt', 'Webhook events', 'reference/webhooks.mdx', 'See what each event carries.'),
    hasOperations &&
      card(
        'check',
        'Test your integration',
        'guides/test-your-integration.mdx',
        'Run your tests against a simulator.',
      ),
  ];
  return page(
    { title, description: summary, layout: 'landing' },
    '## Start building',
    ['<Cards>', ...cards.filter(Boolean), '</Cards>'].join('\n'),
    hasOperations &&
      `## Quickstart

Choose **Run**. You need no account: a simulator in your browser checks each request against the contract and remembers what you create, so nothing reaches the real API. Choose **Edit** to send your own values, and **Copy** to take the request with you.

<FirstRequests />`,
    `## Work with a coding assistant

Every page has a Markdown copy, and [llms.txt](pathname:///llms.txt) lists them all. Give your assistant that address.`,
  );
}

function introduction({ hasOperations, hasEvents }: Api): string {
  const steps = [
    hasOperations &&
      '- The [API reference](../reference/api.mdx) has each operation with its credentials, its fields and a request that you can run.',
    hasEvents &&
      '- [Webhook events](../reference/webhooks.mdx) has what is sent to your server, with an example of each event.',
    '- Search finds an operation, an event or a single field by its name. Press <kbd>Ctrl</kbd> <kbd>K</kbd> on any page.',
  ];
  return page(
    { title: 'Introduction', description: 'What to know before you begin.' },
    '<ContractDescription />',
    hasOperations && '## Authentication\n\n<Authentication />',
    hasOperations && '## Main resources\n\n<MainResources />',
    '## Where to go next',
    steps.filter(Boolean).join('\n'),
  );
}
