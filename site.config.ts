import type { SiteConfig } from 'provider-docs';

/** Everything that makes this portal yours. manual/settings.md explains each setting. */
export const site: SiteConfig = {
  brand: 'the provider',
  logo: 'img/logo.svg',
  socialImage: 'img/social-card.png',
  sampleContent: true,
  home: {
    title: 'Financial Connectivity Starts Here.',
    lead: "Integrate, instrument, and extend %brand%'s products to grow deposits.",
    description:
      'Learn and explore our guides to see how to integrate %brand% into your product with ease',
  },
  products: [
    {
      id: 'user-link',
      name: 'userlink',
      folder: 'docs',
      route: '/',
      landing: '/userlink',
      contract: 'openapi/userlink.yaml',
      accent: { light: '#4b3fd6', dark: '#a9a3ff' },
      subject: 'Payroll',
      art: 'statement',
      summary: 'Permissioned access to payroll systems, to read and update data in real time.',
      offerings: [
        {
          name: 'Deposit',
          purpose: 'Update direct deposit distributions',
          path: '/products/deposit/implementation',
        },
        {
          name: 'Verify',
          purpose: 'Verify income, employment and identity',
          path: '/products/verify/implementation',
        },
        { name: 'Tax', purpose: 'Retrieve tax documents', path: '/products/tax/implementation' },
      ],
      coverage: {
        summary:
          "See how far %brand% supports your product's payroll-powered use case: pick the fields you need and find the payroll providers that return them.",
      },
    },
    {
      id: 'pay-link',
      name: 'paylink',
      folder: 'paylink',
      route: '/paylink',
      // These routes lie outside /paylink, so their pages are files of docs/.
      alsoOwns: ['/products/switch', '/products/manage'],
      // These stand in userlink's pages, and every paylink integration needs them too.
      alsoUses: [
        '/guides/webhooks',
        '/guides/assistants',
        '/guides/client-tools',
        '/reference/simulator',
        '/reference/security',
        '/reference/versions',
        ...[
          'environments-and-hosts',
          'authentication',
          'errors',
          'paging',
          'rate-limits',
          'safe-retries',
          'going-to-production',
          'access-token',
          'company',
          'secret',
          'webhook-endpoint',
          'task__get-task-status',
          'user__update-user',
        ].map((anchor) => `/reference/api#${anchor}`),
        ...['install', 'launch', 'callbacks', 'onlaunch-oncleanup-and-onerror'].map(
          (anchor) => `/reference/transact-sdk#${anchor}`,
        ),
      ],
      contract: 'openapi/paylink.yaml',
      accent: { light: '#08706a', dark: '#4fd6c3' },
      versionLabel: 'v2',
      migrationGuide: '/paylink/guides/migrate-to-v2',
      isNew: true,
      subject: 'Merchants and subscriptions',
      art: 'card',
      summary:
        'Permissioned access to merchants and subscription services, to read and update data in real time.',
      offerings: [
        {
          name: 'Switch',
          purpose: 'Update payment methods and cards on file',
          path: '/products/switch/implementation',
        },
        {
          name: 'Manage',
          purpose: 'Manage payments and bills in one place',
          path: '/products/manage/implementation',
        },
      ],
      announcement: {
        text: 'Manage puts every subscription and bill in one place.',
        href: 'https://www.example.com/blog/introducing-manage',
      },
    },
  ],
  search: {
    synonyms: [
      ['pay stub', 'pay slip', 'statement'],
      ['salary', 'wage', 'income', 'earning'],
      ['company', 'employer', 'merchant'],
      ['employee', 'worker'],
      ['subscription', 'plan'],
      ['bonus', 'incentive', 'reward'],
      ['split', 'portion', 'share'],
      ['ssn', 'social security'],
      ['pci', 'cde'],
    ],
  },
  names: {
    webSdk: '@example/transact',
    iosSdk: 'ExampleTransact',
    androidSdk: 'com.example.transact',
    reactNativeSdk: '@example/transact-react-native',
    flutterSdk: 'example_transact',
  },
  links: {
    sourceCode: 'https://git.example.com/provider',
    support: 'https://www.example.com/support',
  },
  hosts: {
    sandbox: {
      api: 'https://sandbox-api.example.com',
      cardData: 'https://sandbox-pci.example.com',
      console: 'https://sandbox-console.example.com',
      marketing: 'https://sandbox-www.example.com',
      transact: 'https://sandbox-transact.example.com',
    },
    production: {
      api: 'https://api.example.com',
      cardData: 'https://pci.example.com',
      console: 'https://console.example.com',
      marketing: 'https://www.example.com',
      transact: 'https://transact.example.com',
    },
  },
};
