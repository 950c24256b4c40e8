import useDocusaurusContext from '@docusaurus/useDocusaurusContext';

/** True in the one-page site of `npm run preview:api`, which has none of the portal's routes. */
export function useIsPreview(): boolean {
  return useDocusaurusContext().siteConfig.customFields?.isPreview === true;
}
