import { anchorOf } from '../../core/coverage/ids';
import type { Explorer } from '../../core/coverage/lists';
import type { Provider } from '../../core/coverage/provider';
import { defaultView, toSearch, type View } from '../../core/coverage/view';

export const detailPath = ({ path }: Explorer): string => `${path}/detail`;

/** A provider's own address. Of the reader's choices, only the required fields mean anything there. */
export const profilePath = (
  { path }: Explorer,
  provider: Provider,
  require: View['require'],
): string => `${path}${toSearch({ ...defaultView, require })}#${anchorOf(provider)}`;
