import { Fragment } from 'react';

const Nothing = (): null => null;

export {
  Fragment as Providers,
  Nothing as AnnouncementBar,
  Nothing as NavbarItems,
  Nothing as FooterParts,
};
