import type { Portal, ProductSettings } from './portal';

/** The settings that only the home page needs. */
export type HomePage = Portal['home'] & {
  cards: Pick<ProductSettings, 'id' | 'summary' | 'offerings' | 'announcement'>[];
  /** The text of the first coverage explorer's card, if there is one. */
  coverage?: string;
};

export function homePage(portal: Portal): HomePage {
  const covered = portal.products.find(({ id }) => id === portal.coverageLists[0]?.product);
  return {
    ...portal.home,
    cards: portal.products.map(({ id, summary, offerings, announcement }) => ({
      id,
      summary,
      offerings,
      announcement,
    })),
    coverage:
      covered &&
      (covered.coverage?.summary ?? 'See which providers return the fields that you need.'),
  };
}
