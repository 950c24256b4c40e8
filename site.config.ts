import type { SiteConfig } from './core/settings/siteConfig';

/** Everything that makes this portal yours. Pages, samples and contracts read it from here. */
export const site: SiteConfig = {
  brand: 'the provider',
  logo: 'img/logo.svg',
  socialImage: 'img/social-card.png',
  sampleContent: true,
  colors: {
    'user-link': { light: '#4b3fd6', dark: '#a9a3ff' },
    'pay-link': { light: '#08706a', dark: '#4fd6c3' },
  },
  links: {
    sourceCode: 'https://git.example.com/provider',
    announcement: 'https://www.example.com/blog/introducing-manage',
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
