import { navigation as fixture } from './fixture.navigation';

const shop = fixture['the-shop'];
const Partners = [
  { label: 'BigBank', path: '/partners/bigbank-7f3a' },
  { label: 'canarydraft', path: '/guides/draft' },
];

export const navigation = {
  ...fixture,
  'the-shop': { ...shop, guides: { ...shop.guides, Partners } },
};
