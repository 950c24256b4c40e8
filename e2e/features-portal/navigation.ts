import { navigation as fixture } from './fixture.navigation';

const shop = fixture['the-shop'];
const [ovens, redirect] = shop.guides.Guides;
const Guides = [{ label: 'In the bakehouse', fold: true, pages: [ovens] }];
const Tools = { Testing: [{ label: 'In a browser', pages: [redirect] }] };
const Partners = [
  { label: 'BigBank', path: '/partners/bigbank-7f3a' },
  { label: 'canarydraft', path: '/guides/draft' },
];

export const navigation = {
  ...fixture,
  'the-shop': { ...shop, guides: { ...shop.guides, Guides, Partners }, Tools },
};
