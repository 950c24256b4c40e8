/**
 * The page's bundle has this in place of core/openapi/schema/sampleOf.ts, which would be a sixth of
 * the first Run's download. `describeRunnable` has made up every example that a request needs.
 */
export const sampleOf = (): undefined => undefined;
