import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import { site } from '@site/site.config';
import Layout from '@theme/Layout';
import type { ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { CoverageCard } from './CoverageCard';
import { ProductCard } from './ProductCard';
import styles from './styles.module.css';

export function Home(): ReactNode {
  const { brand, links } = site;
  return (
    <Layout
      title="Home"
      description={`Learn and explore our guides to see how to integrate ${brand} into your product with ease`}
    >
      <Head>
        <meta property="og:type" content="website" />
      </Head>
      <main className={styles.home}>
        <article className={styles.inner}>
          <header className={styles.hero}>
            <p className={styles.banner} data-accent="pay-link">
              <span className="label label-accent">NEW</span>{' '}
              <span>Manage puts every subscription and bill in one place.</span>{' '}
              <Link href={links.announcement}>
                Read more <Icon name="external" size={15} />
              </Link>
            </p>
            <h1>Financial Connectivity Starts Here.</h1>{' '}
            <p
              className={styles.lead}
            >{`Integrate, instrument, and extend ${brand}'s products to grow deposits.`}</p>
          </header>
          <div className={styles.cards}>
            <ProductCard
              product="user-link"
              summary="Permissioned access to payroll systems, to read and update data in real time."
              offerings={[
                [
                  'Deposit',
                  'Update direct deposit distributions',
                  '/products/deposit/implementation',
                ],
                [
                  'Verify',
                  'Verify income, employment and identity',
                  '/products/verify/implementation',
                ],
                ['Tax', 'Retrieve tax documents', '/products/tax/implementation'],
              ]}
            />
            <ProductCard
              product="pay-link"
              summary="Permissioned access to merchants and subscription services, to read and update data in real time."
              offerings={[
                [
                  'Switch',
                  'Update payment methods and cards on file',
                  '/products/switch/implementation',
                ],
                [
                  'Manage',
                  'Manage payments and bills in one place',
                  '/products/manage/implementation',
                ],
              ]}
            />
            <CoverageCard />
          </div>
        </article>
      </main>
    </Layout>
  );
}
