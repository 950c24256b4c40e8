import type { ReactNode } from 'react';

const outlines = {
  arrow: 'M4 10h12m-5-5 5 5-5 5',
  book: 'M10 5.5C8.5 4.2 6 4 3 4v11c3 0 5.5.2 7 1.5C11.5 15.2 14 15 17 15V4c-3 0-5.5.2-7 1.5Zm0 0v11',
  bolt: 'M11 2.5 4 11.5h5.5L9 17.5l7-9h-5.5Z',
  card: 'M4 4.5h12a1.5 1.5 0 0 1 1.5 1.5v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 14V6A1.5 1.5 0 0 1 4 4.5Zm-1.5 4h15M5.5 12.5h3',
  check: 'm4.5 10.5 3.5 3.5 7.5-8',
  close: 'm5 5 10 10M15 5 5 15',
  code: 'm7 6-4 4 4 4m6-8 4 4-4 4',
  deposit: 'M3 8l7-4.5L17 8ZM5 10.5V14m5-3.5V14m5-3.5V14M3 16.5h14',
  document: 'M11.5 2.5H5v15h10.5v-11Zm0 0v4h4M7.5 10.5H13m-5.5 3H11',
  external: 'M7 13l6.5-6.5M8 6h6v6',
  grid: 'M3.5 3.5h13v13h-13Zm0 4.5h13M8 3.5v13m2.5-4 1.2 1.2 2.3-2.7',
  layers: 'm10 3 7.5 4-7.5 4-7.5-4Zm-7.5 7.5 7.5 4 7.5-4m-15 3.2 7.5 4 7.5-4',
  menu: 'M3 5.5h14M3 10h14M3 14.5h14',
  moon: 'M16.5 11.8A7 7 0 0 1 8.2 3.5a7 7 0 1 0 8.3 8.3Z',
  phone:
    'M7 2.5h6A1.5 1.5 0 0 1 14.5 4v12a1.5 1.5 0 0 1-1.5 1.5H7A1.5 1.5 0 0 1 5.5 16V4A1.5 1.5 0 0 1 7 2.5Zm2 12h2',
  search: 'm13.2 13.2 3.8 3.8M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11Z',
  shield: 'M10 2.5 4 5v4.5c0 3.8 2.4 6.5 6 8 3.6-1.5 6-4.2 6-8V5ZM7.5 10l1.8 1.8 3.2-3.6',
  source:
    'M6 7v6m0-6a2 2 0 1 0 0-4 2 2 0 0 0 0 4Zm0 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4Zm8-5a2 2 0 1 0 0-4 2 2 0 0 0 0 4Zm0 0c0 4-8 1.5-8 5',
  sun: 'M10 6.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM10 2v1.5m0 13V18m8-8h-1.5m-13 0H2m13.7-5.7-1.1 1.1m-9.2 9.2-1.1 1.1m11.4 0-1.1-1.1M5.4 5.4 4.3 4.3',
};

export type IconName = keyof typeof outlines;

interface Props {
  name: IconName;
  size?: number;
  className?: string;
}

/** Decorative: the text or label beside it carries the meaning. */
export function Icon({ name, size = 18, className }: Props): ReactNode {
  if (!(name in outlines)) {
    throw new Error(`There is no icon "${name}". Use ${Object.keys(outlines).join(', ')}.`);
  }
  return (
    <svg
      className={className}
      width={size}
      height={size}
      viewBox="0 0 20 20"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={outlines[name]} />
    </svg>
  );
}
