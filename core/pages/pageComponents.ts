/** The components that the portal's theme lets a page use with no import. */
export const pageComponents = [
  'Card',
  'Cards',
  'Details',
  'Head',
  'Platform',
  'Platforms',
  'Step',
  'Steps',
] as const;
