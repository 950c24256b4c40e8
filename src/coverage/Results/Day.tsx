import { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';

const months =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

/** Not Intl: the build and the reader's browser must write the same text. */
export function Day({ date, isShort }: { date: string | null; isShort?: boolean }): ReactNode {
  if (!date) return translate({ message: 'Undated' });
  const [year, month = 1, day] = date.split('-').map(Number);
  const name = months[month - 1]?.slice(0, isShort ? 3 : undefined);
  return <time dateTime={date}>{`${name} ${day}, ${year}`}</time>;
}
