import type { ClientModule } from '@docusaurus/types';
import { noteVisitor } from './visiting';

export const onRouteUpdate: ClientModule['onRouteUpdate'] = ({ location, previousLocation }) =>
  noteVisitor(location, previousLocation);
