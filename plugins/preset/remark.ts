// The entry point `provider-docs/remark`: our blocks, in the pages of a site that uses the preset.
import { remarkBlocks } from '../blocks';

export default function remark(): ReturnType<typeof remarkBlocks> {
  return remarkBlocks({ inHostPages: true });
}
