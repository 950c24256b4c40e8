import { generateProviders } from '../../bench/coverageProviders';

const flags = (userLinkVerify) => ({ coverage: { userLinkVerify } });

export const known = [
  {
    name: '=Known <b>One</b>',
    _id: 'one',
    ...flags({ identity: { ssn: true, city: true }, income: { annualIncome: false } }),
  },
  {
    name: 'Known Two',
    updatedAt: '2026-03-04',
    publicNote: 'Needs a <b>code</b>.',
    publicFieldNotes: { 'identity.ssn': 'Last four digits.' },
    ...flags({ identity: { ssn: true, city: false } }),
  },
  { name: 'Known Blank' },
  { name: 'Known Soon', isDummy: true, analysis: { stats: { supportedFieldCount: 70 } } },
];

export const fewProviders = () => generateProviders(14);

export const thousandProviders = () => [...generateProviders(996), ...known];

/** The list of a second product. */
export const millFields = 'noun: farm\ncategories: [{ id: sack, fields: [name, weight] }]';

export const farms = Object.entries({ Barleyfield: true, Oatfield: false }).map(
  ([name, weight]) => ({ name, coverage: { fields: { sack: { name: true, weight } } } }),
);
