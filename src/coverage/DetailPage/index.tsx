import { translate } from '@docusaurus/Translate';
import useBrokenLinks from '@docusaurus/useBrokenLinks';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { memo, type ReactNode } from 'react';
import { matchProviders, pageOf, visibleFields } from '../../../core/coverage/applyView';
import { Controls } from '../Controls';
import { CategoryBar } from '../Controls/CategoryBar';
import { Threshold } from '../Controls/Threshold';
import { Frame, Page } from '../Frame';
import { plural } from '../../../core/coverage/plural';
import { Results } from '../Results';
import { Empty } from '../Results/Empty';
import type { Coverage } from '../../../core/coverage/summarise';
import { CoverageContext, useCoverage } from '../useCoverage';
import { useView, type ViewState } from '../useView';
import { counted } from '../words';
import { Footnotes } from './Footnotes';
import { Matrix, providersPerPage } from './Matrix';

export default function DetailPage({ coverage }: { coverage: Coverage }): ReactNode {
  const state = useView(coverage);
  return (
    <CoverageContext value={coverage}>
      <Page page="detail" state={state}>
        <Detail state={state} />
      </Page>
    </CoverageContext>
  );
}

const Detail = memo(function Detail({ state }: { state: ViewState }) {
  const coverage = useCoverage();
  const { providers, catalog } = coverage;
  const { view } = state;
  const links = useReferenceLinks(coverage.links);

  const compared = providers.filter((provider) => view.compare.includes(provider));
  const pool = compared.length > 0 ? compared : providers;
  const matches = matchProviders(pool, view);
  // Those that are coming soon have no column. They stand under the last page.
  const page = pageOf(
    matches.filter(({ provider }) => !provider.isDummy),
    view.page,
    providersPerPage,
  );
  const columns = page.items;
  const soon = page.number === page.count ? matches.filter(({ provider }) => provider.isDummy) : [];
  const shown = visibleFields(view, coverage);
  const hidden = visibleFields({ ...view, min: 0 }, coverage).length - shown.length;
  const remark =
    plural(shown.length, 'field') +
    (hidden > 0
      ? translate(
          { message: ' shown, {hidden} hidden for having fewer than {providers}.' },
          { hidden, providers: counted(view.min, catalog) },
        )
      : '.') +
    (compared.length > matches.length
      ? translate(
          { message: ' The filters hide {providers}.' },
          {
            providers: plural(
              compared.length - matches.length,
              `compared ${catalog.noun}`,
              `compared ${catalog.plural}`,
            ),
          },
        )
      : '');

  return (
    <Frame
      page="detail"
      state={state}
      pageNumber={page.number}
      onScreen={{
        matches: [...columns, ...soon],
        fields: shown,
        pages: page.count,
        isFiltered: matches.length < providers.length,
      }}
    >
      <CategoryBar {...state} />
      <Controls state={state} comparable={providers}>
        <Threshold {...state} />
      </Controls>
      <Results
        state={state}
        pool={pool}
        matches={matches}
        page={page}
        fields={catalog.fields.filter((one) => shown.includes(one) || view.require.includes(one))}
        remark={remark}
      >
        {shown.length === 0 && (
          <Empty title={translate({ message: 'No fields to show' })}>
            {translate(
              {
                message:
                  'No field here is supported by at least {providers}. Lower the minimum to see more.',
              },
              { providers: counted(view.min, catalog) },
            )}
          </Empty>
        )}
        {shown.length > 0 && columns.length > 0 && (
          <Matrix
            part={`${view.category} ${page.number}`}
            {...{ columns, shown, links }}
            required={view.require}
          />
        )}
        <Footnotes matches={[...columns, ...soon]} />
      </Results>
    </Frame>
  );
});

/** Each field's address in the reference. The build checks all, whichever the view hides. */
function useReferenceLinks(paths: string[]): string[] {
  const { withBaseUrl } = useBaseUrlUtils();
  const brokenLinks = useBrokenLinks();
  const links = paths.map((path) => path && withBaseUrl(path));
  links.filter(Boolean).forEach(brokenLinks.collectLink);
  return links;
}
