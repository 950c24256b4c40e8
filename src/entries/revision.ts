/** Follows the name of a fetched file. The development server changes it when a contract changes. */
export const revision: string = '';
