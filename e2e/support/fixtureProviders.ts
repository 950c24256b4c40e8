import { generateProviders } from '../../bench/coverageProviders';

const flags = (userLinkVerify) => ({ coverage: { userLinkVerify } });

export const known = [
  { name: '=Known <b>One</b>', _id: 'one', ...flags({ identity: { ssn: true, city: true } }) },
  { name: 'Known Two', updatedAt: '2026-03-04', ...flags({ identity: { ssn: true } }) },
  { name: 'Known Blank' },
  { name: 'Known Soon', isDummy: true, analysis: { stats: { supportedFieldCount: 70 } } },
];

export const fewProviders = () => generateProviders(14);

export const thousandProviders = () => [...generateProviders(996), ...known];
