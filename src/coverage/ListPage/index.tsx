import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import useBrokenLinks from '@docusaurus/useBrokenLinks';
import { memo, type ReactNode } from 'react';
import { matchProviders, pageOf } from '../../../core/coverage/applyView';
import { Controls } from '../Controls';
import { anchorOf } from '../../../core/coverage/ids';
import { Frame, Page } from '../Frame';
import { detailPath } from '../paths';
import { Profile } from '../Profile';
import { Results } from '../Results';
import type { Coverage } from '../../../core/coverage/summarise';
import { CoverageContext, useCoverage } from '../useCoverage';
import { useView, type ViewState } from '../useView';
import { forMatrix, toSearch } from '../../../core/coverage/view';
import { CategoryCounts } from './CategoryCounts';
import { ProviderTable } from './ProviderTable';
import styles from './styles.module.css';

const providersPerPage = 50;

const hint = (
  <span className="needs-script" data-chrome="" data-markdown-ignore="">
    <Translate>Tick some to compare them side by side.</Translate>
  </span>
);

export default function ListPage({ coverage }: { coverage: Coverage }): ReactNode {
  const state = useView(coverage);
  const { opened, view } = state;
  const { collectAnchor } = useBrokenLinks();
  // So the build checks a page's link to any provider.
  if (typeof document === 'undefined') coverage.providers.map(anchorOf).forEach(collectAnchor);
  return (
    <CoverageContext value={coverage}>
      <Page page="list" state={state} title={opened?.name}>
        {opened ? <Profile provider={opened} view={view} /> : <List state={state} />}
      </Page>
    </CoverageContext>
  );
}

const List = memo(function List({ state }: { state: ViewState }) {
  const coverage = useCoverage();
  const { providers, catalog } = coverage;
  const { view } = state;
  const matches = matchProviders(providers, view);
  const page = pageOf(matches, view.page, providersPerPage);

  const compare = view.compare.length > 0 && (
    <div className={styles.compare} data-chrome="" data-markdown-ignore="">
      <Link className="action action-primary" to={detailPath(coverage) + toSearch(forMatrix(view))}>
        {translate({ message: 'Compare {count} selected' }, { count: view.compare.length })}
      </Link>
      <button
        type="button"
        className="action"
        onClick={() => state.change({ compare: [], page: view.page })}
      >
        <Translate>Clear ticks</Translate>
      </button>
    </div>
  );

  return (
    <Frame
      page="list"
      state={state}
      pageNumber={page.number}
      onScreen={{
        matches: page.items,
        fields: view.require,
        pages: page.count,
        isFiltered: matches.length < providers.length,
      }}
    >
      <CategoryCounts view={view} />
      <Controls state={state} />
      <Results
        state={state}
        matches={matches}
        page={page}
        fields={catalog.fields}
        remark={hint}
        pool={providers}
      >
        <ProviderTable matches={page.items} state={state} />
      </Results>
      {compare}
    </Frame>
  );
});
