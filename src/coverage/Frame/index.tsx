import Translate, { translate } from '@docusaurus/Translate';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import Layout from '@theme/Layout';
import type { ReactNode } from 'react';
import { CopyMarkdown } from '../../markdown/CopyMarkdown';
import type { OnScreen } from '../../../core/coverage/toMarkdown';
import { forMatrix, toSearch } from '../../../core/coverage/view';
import type { Coverage } from '../../../core/coverage/summarise';
import { portal, productOrFirst } from '../../settings/portal';
import { detailPath } from '../paths';
import { Day } from '../Results/Day';
import { useCoverage } from '../useCoverage';
import type { ViewState } from '../useView';
import { wordsOf } from '../words';
import { Figures } from './Figures';
import { HoldForQuery } from './HoldForQuery';
import { IgnoredNotice } from './IgnoredNotice';
import styles from './styles.module.css';

type PageId = 'list' | 'detail';
type PageTexts = Record<'path' | 'tab' | 'title' | 'description', string>;

function pagesOf(coverage: Coverage): Record<PageId, PageTexts> {
  const words = wordsOf(coverage.catalog);
  const whose = portal.explorers.length > 1 ? `${productOrFirst(coverage.product).name}: ` : '';
  return {
    list: {
      path: coverage.path,
      tab: words.Providers,
      title: whose + translate({ message: 'Coverage explorer' }),
      description: translate(
        { message: 'Pick the fields that you need and see which {fullPlural} return them.' },
        words,
      ),
    },
    detail: {
      path: detailPath(coverage),
      tab: translate({ message: 'Field by field' }),
      title: whose + translate({ message: 'Coverage by field' }),
      description: translate(
        { message: 'Compare {fullPlural} side by side on every data field that they support.' },
        words,
      ),
    },
  };
}

export const sampleNote =
  portal.sampleContent &&
  translate({ message: 'Sample data: providers and coverage are illustrative. ' });

interface PageProps {
  page: PageId;
  state: ViewState;
  /** In place of the page's own. */
  title?: string;
  children: ReactNode;
}

/** The site's layout, which stays mounted while the list gives way to a provider. */
export function Page({ page, state, title, children }: PageProps): ReactNode {
  const coverage = useCoverage();
  const own = pagesOf(coverage)[page];
  return (
    <Layout title={title ?? own.title} description={own.description}>
      <Head>
        {/* Painted half parsed, the figures and the table's columns would move. */}
        <link rel="expect" href="#content" blocking="render" />
      </Head>
      <main className={styles.main} data-accent={coverage.product}>
        <HoldForQuery isLive={state.isLive} />
        {children}
      </main>
    </Layout>
  );
}

interface Props extends Omit<PageProps, 'title'> {
  /** The page of results on show, which is not the URL's when that one does not exist. */
  pageNumber: number;
  onScreen: Omit<OnScreen, 'required'>;
}

export function Frame({ page, state, pageNumber, onScreen, children }: Props): ReactNode {
  const coverage = useCoverage();
  const { catalog, summary } = coverage;
  const pages = pagesOf(coverage);
  const { title, description } = pages[page];
  const { view, ignored } = state;
  const [oldest, latest] = summary.dates ?? [];
  const searchOf = (id: string): string =>
    toSearch(id === 'detail' && page === 'list' ? forMatrix(view) : { ...view, page: 1 });
  async function writeView(): Promise<string> {
    const { toMarkdown } = await import('../../../core/coverage/toMarkdown');
    return toMarkdown(title, location.href, { ...onScreen, required: view.require }, catalog);
  }
  return (
    <article>
      <header className={styles.header}>
        <div>
          <h1>{title}</h1>
          <p className={styles.lead}>{description}</p>
          <p className="quiet-note" data-search="off">
            {sampleNote}
            {oldest && latest ? (
              <>
                <Translate>Updated</Translate> <Day date={latest} />.{' '}
                {oldest < latest && (
                  <>
                    <Translate>The oldest check is from</Translate> <Day date={oldest} />.
                  </>
                )}
              </>
            ) : (
              translate({ message: 'This data is undated.' })
            )}
          </p>
        </div>
        <Figures />
      </header>
      <div className={styles.tabs} data-chrome="">
        <nav aria-label={translate({ message: 'Coverage views' })}>
          {Object.entries(pages).map(([id, { path, tab }]) => (
            <Link key={id} to={path + searchOf(id)} aria-current={id === page ? 'page' : undefined}>
              {tab}
            </Link>
          ))}
        </nav>
        <CopyMarkdown write={toSearch(view) ? writeView : undefined} />
      </div>
      <div className={styles.explorer}>
        <IgnoredNotice
          values={pageNumber === view.page ? ignored : [...ignored, `page=${view.page}`]}
          onDismiss={() => state.change({ page: pageNumber })}
        />
        {children}
      </div>
    </article>
  );
}
