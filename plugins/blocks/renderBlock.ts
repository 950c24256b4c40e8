import { displayPath } from '../../core/files/displayPath';
import { InputError } from '../../core/problems/InputError';
import type { Page } from './block';
import { blocks } from './registry';
import type { BlockUse } from './remarkBlocks';
import { toStaticBlock, type StaticBlock } from './staticBlock';

export async function renderBlock(
  { name, props, line }: BlockUse,
  page: Page,
): Promise<StaticBlock> {
  try {
    const block = blocks[name];
    if (!block) throw new InputError('there is no such block.');
    const rendered = toStaticBlock(await block(props, page), page.portal);
    // A contract that is not held to our rules may link to pages of another site.
    const isChecked = page.portal.strictContracts || !/^Contract|Reference$/.test(name);
    return isChecked ? rendered : { ...rendered, links: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${displayPath(page.file)}:${line} <${name}>: ${error.message}`);
  }
}
