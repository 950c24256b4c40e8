import { anchorOf } from '../../core/coverage/ids';
import type { Provider } from '../../core/coverage/provider';
import { defaultView, toSearch, type View } from '../../core/coverage/view';
import { coveragePath } from '../../core/products/addresses';

export const detailPath = `${coveragePath}/detail`;

/** A provider's own address. Of the reader's choices, only the required fields mean anything there. */
export const profilePath = (provider: Provider, require: View['require']): string =>
  `${coveragePath}${toSearch({ ...defaultView, require })}#${anchorOf(provider)}`;
