import Layout from '@theme/Layout';
import type { ReactNode } from 'react';

export default function CoveragePage(): ReactNode {
  return <Layout title="Coverage explorer" />;
}
