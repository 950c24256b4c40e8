import path from 'node:path';

export const packageRoot = path.dirname(require.resolve('provider-docs/package.json'));

/**
 * One of the package's own files, by its path in the repository and without its ending. In the
 * compiled package, a bundler finds the ES module there.
 */
export const ownFile = (name: string): string => path.join(__dirname, '../..', name);
