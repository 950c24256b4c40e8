import useBrokenLinks from '@docusaurus/useBrokenLinks';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { memo, type ReactNode } from 'react';
import { matchProviders, pageOf, visibleFields } from '../../../core/coverage/applyView';
import { Controls } from '../Controls';
import { CategoryBar } from '../Controls/CategoryBar';
import { Threshold } from '../Controls/Threshold';
import { Frame } from '../Frame';
import { plural } from '../../../core/coverage/plural';
import { Results } from '../Results';
import { Empty } from '../Results/Empty';
import type { Coverage } from '../../../core/coverage/summarise';
import { useView, type ViewState } from '../useView';
import { Footnotes } from './Footnotes';
import { Matrix } from './Matrix';

const providersPerPage = 16;

export default function DetailPage({ coverage }: { coverage: Coverage }): ReactNode {
  return <Detail {...coverage} state={useView(coverage.providers)} />;
}

const Detail = memo(function Detail({
  providers,
  summary,
  links: paths,
  state,
}: Coverage & { state: ViewState }) {
  const { view } = state;
  const links = useReferenceLinks(paths);

  const compared = providers.filter((provider) => view.compare.includes(provider));
  const matches = matchProviders(compared.length > 0 ? compared : providers, view);
  const page = pageOf(matches, view.page, providersPerPage);
  const columns = page.items.filter(({ provider }) => !provider.isDummy);
  const shown = visibleFields(view, summary);
  // The download keeps rare fields, which would otherwise read back as unsupported.
  const inCategory = visibleFields({ ...view, min: 0 }, summary);
  const hidden = inCategory.length - shown.length;
  const remark =
    plural(shown.length, 'field') +
    (hidden > 0
      ? ` shown, ${hidden} hidden for having fewer than ${plural(view.min, 'provider')}.`
      : '.');

  return (
    <Frame page="detail" summary={summary} state={state} pageNumber={page.number}>
      <CategoryBar {...state} />
      <Controls state={state} comparable={providers}>
        <Threshold {...state} />
      </Controls>
      <Results state={state} matches={matches} page={page} fields={inCategory} remark={remark}>
        {shown.length === 0 && (
          <Empty title="No fields to show">
            {`No field here is supported by at least ${plural(view.min, 'provider')}. Lower the minimum to see more.`}
          </Empty>
        )}
        {shown.length > 0 && columns.length > 0 && (
          <Matrix {...{ columns, shown, summary, links }} required={view.require} />
        )}
        <Footnotes matches={page.items} />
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
