import { coverageProduct, type Portal, type ProductSettings } from './portal';

/** The settings that only the home page needs. */
export type HomePage = Portal['home'] & {
  cards: Pick<ProductSettings, 'id' | 'summary' | 'offerings' | 'announcement'>[];
  /** The text of the coverage explorer's card, if there is an explorer. */
  coverage?: string;
};

export function homePage(portal: Portal): HomePage {
  const covered = coverageProduct(portal);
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
