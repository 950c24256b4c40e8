import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import Layout from '@theme/Layout';
import { use, useMemo, type ComponentType, type ReactNode } from 'react';
import { entryFile, entryListFile } from '../../core/pages/blockFiles';
import type { EntryListItem, EntryPageFacts, EntryPageFile } from '../../core/pages/entryPage';
import { currentVersion } from '../../core/products/scope';
import { createBlock } from '../blocks/createBlock';
import { CopyMarkdown } from '../markdown/CopyMarkdown';
import { usePageScope, useSitePath } from '../products/usePageScope';
import { PageFrame, useSidebarItems } from '../shell/DocPage/PageFrame';
import { Pagination } from '../shell/DocPage/Pagination';
import styles from '../shell/DocPage/styles.module.css';
import type { SidebarLink } from '../shell/Sidebar/links';
import { EntryList } from './EntryList';
import { readEntryFile } from './readEntryFile';
import { revision } from './revision';

interface Loaded {
  facts: EntryPageFacts;
  Block: ComponentType;
}

const loaded = new Map<string, Loaded | Promise<Loaded>>();

function load(path: string): Loaded | Promise<Loaded> {
  const toPage = ({ facts, ...block }: EntryPageFile): Loaded => ({
    facts,
    Block: createBlock({ ...block, id: facts.block }),
  });
  const known = loaded.get(path);
  if (known) return known;
  const file = readEntryFile(entryFile(path) + revision);
  const page = file instanceof Promise ? file.then(toPage) : toPage(file);
  // The build renders each page once, and would only run out of memory.
  if (typeof window !== 'undefined') loaded.set(path, page);
  return page;
}

/** The one component behind the page of every object, and of every entry of a split reference. */
export default function EntryPage(): ReactNode {
  const page = load(decodeURI(useSitePath()));
  // While this waits, React leaves the last page on screen.
  const { facts, Block } = page instanceof Promise ? use(page) : page;
  const { title, description, group, reference, choices, previous, next } = facts;
  const { withBaseUrl } = useBaseUrlUtils();
  const { product, version } = usePageScope();
  const href = withBaseUrl(reference.path);
  const isListed = product !== null && version === currentVersion;
  const items = useSidebarItems(
    isListed ? undefined : [{ type: 'link', label: reference.title, href }],
  );
  const outline = useMemo(
    () => <EntryList file={entryListFile(reference.path) + revision} />,
    [reference],
  );
  const linkTo = (item?: EntryListItem): SidebarLink | undefined =>
    item && { label: item.title, href: item.path, section: item.group };

  return (
    <Layout title={`${title} · ${reference.title}`} description={description}>
      {facts.isUnlisted && (
        <Head>
          <meta name="robots" content="noindex, nofollow" />
        </Head>
      )}
      <PageFrame
        items={items}
        href={href}
        outline={outline}
        isWide
        choices={choices}
        footer={<Pagination previous={linkTo(previous)} next={linkTo(next)} />}
      >
        <div
          className={styles.eyebrow}
          data-chrome=""
          data-markdown-ignore=""
          data-entry-page={JSON.stringify(facts)}
        >
          <span>
            <Link to={reference.path}>{reference.title}</Link> › {group}
          </span>
          <CopyMarkdown />
        </div>
        <Block />
      </PageFrame>
    </Layout>
  );
}
