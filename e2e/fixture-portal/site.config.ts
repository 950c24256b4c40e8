export const site = {
  brand: 'the bakery',
  logo: 'img/logo.svg',
  home: {
    title: 'Bread starts here.',
    lead: "Order, store and grind with %brand%'s APIs.",
    description: 'How to build with %brand%.',
  },
  products: [
    {
      id: 'the-shop',
      name: 'shop',
      folder: 'docs',
      route: '/',
      landing: '/shop',
      summary: 'Sells what was baked.',
      offerings: [{ name: 'Orders', purpose: 'Take an order', path: '/guides/get-started' }],
    },
    {
      id: 'the-depot',
      name: 'depot',
      alsoOwns: ['/products/returns'],
      accent: { light: '#08706a', dark: '#4fd6c3' },
      versionLabel: 'v2',
      isNew: true,
      summary: 'Stores what was sold.',
      announcement: { text: 'Crates can be returned.', href: 'https://www.example.com/news' },
    },
    {
      id: 'mill',
      name: 'Mill & Co',
      folder: 'content/mill',
      route: '/tools/mill',
      apiReference: '/tools/mill/endpoints',
      contract: 'contracts/grinding.json',
      accent: { light: '#9a3412', dark: '#fdba74' },
    },
  ],
  links: { support: 'https://www.example.com/support' },
  hosts: {
    sandbox: { api: 'https://try.bakery.example.com' },
    production: {
      api: 'https://api.bakery.example.com',
      console: 'https://console.bakery.example.com',
    },
  },
};
