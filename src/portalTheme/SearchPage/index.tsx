import SearchPage from '@theme-init/SearchPage';
import type { ReactNode } from 'react';
import { SearchPageRepairs } from '@portal/src/search/SearchPage';

/** Only a build with Typesense has this route, and the page that it wraps. */
export default function SearchPageWrapper(): ReactNode {
  return (
    <>
      <SearchPage />
      <SearchPageRepairs />
    </>
  );
}
