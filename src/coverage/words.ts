import { translate } from '@docusaurus/Translate';
import type { Catalog } from '../../core/coverage/fields';
import { capitalise, plural } from '../../core/coverage/plural';
import type { Support } from '../../core/coverage/provider';

/** The owner's noun in the forms that messages use. */
export type Words = Record<
  'provider' | 'providers' | 'aProvider' | 'Provider' | 'Providers' | 'fullPlural',
  string
>;

export function wordsOf({ noun, plural: nouns, fullPlural }: Catalog): Words {
  return {
    provider: noun,
    providers: nouns,
    aProvider: `${/^[aeio]/i.test(noun) ? 'an' : 'a'} ${noun}`,
    Provider: capitalise(noun),
    Providers: capitalise(nouns),
    fullPlural,
  };
}

export const counted = (count: number, catalog: Catalog): string =>
  plural(count, catalog.noun, catalog.plural);

export const supportWords: Record<Support, string> = {
  yes: translate({ message: 'Yes' }),
  no: translate({ message: 'No' }),
  unknown: translate({ message: 'Unknown' }),
};
