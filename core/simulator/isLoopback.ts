/** Takes a URL's `hostname`, in which every spelling of an address has become the usual one. */
export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|localhost|\[::1\])$/.test(hostname);
}
