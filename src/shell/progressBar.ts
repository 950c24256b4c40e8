// plugins/site puts this in the place of nprogress, whose bar costs every page 1.6 kB of script.

const show = (isLoading: boolean) => (): void =>
  void document.documentElement.toggleAttribute('data-loading', isLoading);

export default { configure: (): void => undefined, start: show(true), done: show(false) };
