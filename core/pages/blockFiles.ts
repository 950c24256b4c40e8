export const blockFolder = 'assets/blocks/';

/** Where a build keeps a block's HTML when it is too large for the page's script. */
export const blockHtmlFile = (id: string): string => `${blockFolder}${id}.txt`;

/** The HTML of a block's request samples in one language, in the order of the page. */
export const translationFile = (id: string, language: string): string =>
  `${blockFolder}${id}.${language}.json`;

/** What Run needs to know of a block's requests. */
export const requestsFile = (id: string): string => `${blockFolder}${id}.run.json`;

/** Blocks leave their models here for search and the Markdown copies. The site does not keep them. */
export const modelFolder = 'block-models';

export const blockModelFile = (id: string): string => `${modelFolder}/${id}.json`;

const entryFolder = 'assets/entries';

/** What the page of one entry shows, by the page's path. */
export const entryFile = (path: string): string => `${entryFolder}${path}.json`;

/** The entries under a split reference, by the path of its overview. */
export const entryListFile = (path: string): string =>
  `${entryFolder}${path.replace(/\/$/, '')}.list`;
