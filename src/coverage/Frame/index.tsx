import Translate, { translate } from '@docusaurus/Translate';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import Layout from '@theme/Layout';
import type { ReactNode } from 'react';
import { CopyMarkdown } from '../../markdown/CopyMarkdown';
import type { Summary } from '../../../core/coverage/summarise';
import type { OnScreen } from '../../../core/coverage/toMarkdown';
import type { ViewState } from '../useView';
import { forMatrix, toSearch } from '../../../core/coverage/view';
import { portal } from '../../settings/portal';
import { Figures } from './Figures';
import { HoldForQuery } from './HoldForQuery';
import { IgnoredNotice } from './IgnoredNotice';
import styles from './styles.module.css';

const pages = {
  list: {
    path: '/coverage-explorer',
    tab: translate({ message: 'Providers' }),
    title: translate({ message: 'Coverage explorer' }),
    description: translate({
      message: 'Pick the fields that you need and see which payroll providers return them.',
    }),
  },
  detail: {
    path: '/coverage-explorer/detail',
    tab: translate({ message: 'Field by field' }),
    title: translate({ message: 'Coverage by field' }),
    description: translate({
      message: 'Compare payroll providers side by side on every data field that they support.',
    }),
  },
};

export const detailPath = pages.detail.path;

const months =
  'January February March April May June July August September October November December';

/** Not Intl: the build and the reader's browser must write the same text. */
function longDate(iso: string): string {
  const [year, month = 1, day] = iso.split('-').map(Number);
  return `${months.split(' ')[month - 1]} ${day}, ${year}`;
}

interface Props {
  page: keyof typeof pages;
  summary: Summary;
  state: ViewState;
  /** The page of results on show, which is not the URL's when that one does not exist. */
  pageNumber: number;
  onScreen: OnScreen;
  children: ReactNode;
}

export function Frame({ page, summary, state, pageNumber, onScreen, children }: Props): ReactNode {
  const { title, description } = pages[page];
  const { view, ignored, isLive } = state;
  const searchOf = (id: string): string =>
    toSearch(id === 'detail' && page === 'list' ? forMatrix(view) : { ...view, page: 1 });
  async function writeView(): Promise<string> {
    const { toMarkdown } = await import('../../../core/coverage/toMarkdown');
    return toMarkdown(title, location.href, onScreen);
  }
  return (
    <Layout title={title} description={description}>
      <Head>
        {/* Painted half parsed, the figures and the table's columns would move. */}
        <link rel="expect" href="#content" blocking="render" />
      </Head>
      <main className={styles.main} data-accent={portal.coverageOf}>
        <HoldForQuery isLive={isLive} />
        <article>
          <header className={styles.header}>
            <div>
              <h1>{title}</h1>
              <p className={styles.lead}>{description}</p>
              <p className="quiet-note" data-search="off">
                {portal.sampleContent &&
                  translate({ message: 'Sample data: providers and coverage are illustrative. ' })}
                {summary.date ? (
                  <>
                    <Translate>Updated</Translate>{' '}
                    <time dateTime={summary.date}>{longDate(summary.date)}</time>.
                  </>
                ) : (
                  translate({ message: 'This data is undated.' })
                )}
              </p>
            </div>
            <Figures summary={summary} />
          </header>
          <div className={styles.tabs} data-chrome="">
            <nav aria-label={translate({ message: 'Coverage views' })}>
              {Object.entries(pages).map(([id, { path, tab }]) => (
                <Link
                  key={id}
                  to={path + searchOf(id)}
                  aria-current={id === page ? 'page' : undefined}
                >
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
      </main>
    </Layout>
  );
}
