/** Where a build keeps a block's HTML when it is too large for the page's script. */
export const blockHtmlFile = (id: string): string => `assets/blocks/${id}.txt`;

/** Blocks leave their models here for search and the Markdown copies. The site does not keep them. */
export const modelFolder = 'block-models';

export const blockModelFile = (id: string): string => `${modelFolder}/${id}.json`;
