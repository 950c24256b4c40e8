import Translate, { translate } from '@docusaurus/Translate';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import Layout from '@theme/Layout';
import type { ReactNode } from 'react';
import type { HomePage } from '@portal/core/settings/homePage';
import { Icon } from '@portal/src/icons/Icon';
import { CoverageCard } from './CoverageCard';
import { ProductCard } from './ProductCard';
import styles from './styles.module.css';

export default function Home({ home }: { home: HomePage }): ReactNode {
  const { title, lead, description, cards, coverage } = home;
  return (
    <Layout title={translate({ message: 'Home' })} description={description}>
      <Head>
        <meta property="og:type" content="website" />
      </Head>
      <main className={styles.home}>
        <article className={styles.inner}>
          <header className={styles.hero}>
            {cards.map(
              ({ id, announcement }) =>
                announcement && (
                  <p key={id} className={styles.banner} data-accent={id}>
                    <span className="label label-accent">NEW</span> <span>{announcement.text}</span>{' '}
                    <Link href={announcement.href}>
                      <Translate>Read more</Translate>{' '}
                      <Icon
                        name={announcement.href.startsWith('/') ? 'arrow' : 'external'}
                        size={15}
                      />
                    </Link>
                  </p>
                ),
            )}
            <h1>{title}</h1> <p className={styles.lead}>{lead}</p>
          </header>
          <div className={styles.cards}>
            {cards.map((card) => (
              <ProductCard key={card.id} {...card} />
            ))}
            {coverage && <CoverageCard summary={coverage} />}
          </div>
        </article>
      </main>
    </Layout>
  );
}
