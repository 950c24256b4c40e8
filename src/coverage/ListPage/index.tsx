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

const providersPerPage = 50;

const hint = (
  <span className="needs-script" data-chrome="">
    Tick some to compare them side by side.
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
    <Link className="action action-primary" to={detailPath + toSearch(forMatrix(view))}>
      {`Compare ${view.compare.length} selected`}
    </Link>
  );

  return (
    <Frame page="list" summary={summary} state={state} pageNumber={page.number}>
      <CategoryCounts summary={summary} view={view} />
      <Controls state={state} />
      <Results
        state={state}
        matches={matches}
        page={page}
        fields={fields}
        remark={hint}
        actions={compare}
      >
        <ProviderTable matches={page.items} state={state} />
      </Results>
    </Frame>
  );
});
