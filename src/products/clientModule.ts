import type { ClientModule } from '@docusaurus/types';
import { handOverScope, noteVisitor } from './visiting';

if (typeof document !== 'undefined') {
  for (const name of ['pointerdown', 'click']) document.addEventListener(name, handOverScope, true);
}

export const onRouteUpdate: ClientModule['onRouteUpdate'] = ({ location, previousLocation }) =>
  noteVisitor(location, previousLocation);
