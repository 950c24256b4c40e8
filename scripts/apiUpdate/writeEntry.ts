import type { EntryDraft } from '../../core/changelog/files/draftEntry';
import { addressOf, type Placement } from '../../core/openapi/addresses';
import type { Change } from '../../core/openapi/diff/diffContracts';
import { markdownItem } from '../../core/openapi/diff/formats';
import { sectionsOf } from '../../core/openapi/diff/report';
import type { Product } from '../../core/products/products';

/** The changelog's own page shows an entry's sections up to this many changes, and links to the rest. */
const mostInList = 20;

const counted = {
  breaking: ['breaking change', 'breaking changes'],
  review: ['change that may break a client', 'changes that may break a client'],
  compatible: ['compatible change', 'compatible changes'],
};

export function writeEntry(
  { name, slug }: Product,
  changes: Change[],
  placement: Placement,
): EntryDraft {
  const sections = sectionsOf(changes).filter(({ items }) => items.length > 0);
  const blocks = sections.map(({ title, items }) => {
    const bullets = items.map((item) => markdownItem(item, (entry) => addressOf(placement, entry)));
    return `## ${title}\n\n${bullets.join('\n')}`;
  });
  let count = 0;
  const cut = sections.findIndex(({ items }) => (count += items.length) > mostInList);
  if (cut >= 0) blocks.splice(cut, 0, '{/* truncate */}');
  const counts = sections.map(
    ({ verdict, items: { length } }) => `${length} ${counted[verdict][length === 1 ? 0 : 1]}`,
  );
  return {
    name: slug,
    title: `Changes to ${name}`,
    description: `${new Intl.ListFormat('en-GB').format(counts)}.`,
    body: blocks.join('\n\n'),
  };
}
