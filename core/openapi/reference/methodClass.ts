const tones: Record<string, string> = {
  get: 'good',
  post: 'info',
  put: 'warn',
  patch: 'warn',
  delete: 'bad',
};

/** A method has one colour, in a page and in the sidebar. */
export const methodClass = (method: string): string =>
  `label label-${tones[method.toLowerCase()] ?? 'accent'}`;
