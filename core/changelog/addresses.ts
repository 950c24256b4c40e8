/** From the project root. */
export const changelogFolder = 'changelog';

/** Without the site's base path. */
export const changelogPath = '/changelog';
