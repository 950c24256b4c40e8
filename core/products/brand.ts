/** The brand at the start of a sentence. Only an article is capitalised: "iPay" stays "iPay". */
export function brandAtStart(brand: string): string {
  return brand.replace(/^the /, 'The ');
}
