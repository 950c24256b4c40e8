import { Fragment } from 'react';

const Nothing = (): null => null;

export const useFooterColumns = (): never[] => [];

export {
  Fragment as Providers,
  Nothing as AnnouncementBar,
  Nothing as NavbarItems,
  Nothing as FooterParts,
};
