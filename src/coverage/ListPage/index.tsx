import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { memo, type ReactNode } from 'react';
import { matchProviders, pageOf } from '../../../core/coverage/applyView';
import { Controls } from '../Controls';
import { fields } from '../../../core/coverage/fields';
import { detailPath, Frame } from '../Frame';
import { Results } from '../Results';
import type { Coverage } from '../../../core/coverage/summarise';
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
  return <List {...coverage} state={useView(coverage.providers)} />;
}

const List = memo(function List({ providers, summary, state }: Coverage & { state: ViewState }) {
  const { view } = state;
  const matches = matchProviders(providers, view);
  const page = pageOf(matches, view.page, providersPerPage);

  const compare = view.compare.length > 0 && (
    <div className={styles.compare} data-chrome="" data-markdown-ignore="">
      <Link className="action action-primary" to={detailPath + toSearch(forMatrix(view))}>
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
      summary={summary}
      state={state}
      pageNumber={page.number}
      onScreen={{ matches: page.items, fields: view.require, pages: page.count }}
    >
      <CategoryCounts summary={summary} view={view} />
      <Controls state={state} />
      <Results
        state={state}
        matches={matches}
        page={page}
        fields={fields}
        remark={hint}
        pool={providers}
        total={providers.length}
      >
        <ProviderTable matches={page.items} state={state} />
      </Results>
      {compare}
    </Frame>
  );
});
