import { translate } from '@docusaurus/Translate';
import { useLocation } from '@docusaurus/router';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { MobileMenu } from '.';
import styles from './styles.module.css';

export function MobileMenuButton({ className }: { className: string | undefined }): ReactNode {
  const location = useLocation();
  // Remembering where it was opened closes the menu on any navigation.
  const [openedAt, setOpenedAt] = useState<typeof location>();
  const isOpen = openedAt === location;
  return (
    <>
      <button
        type="button"
        className={clsx('action action-icon needs-script', styles.button, className)}
        aria-label={translate({ message: 'Open sidebar' })}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => setOpenedAt(location)}
      >
        <Icon name="menu" size={20} />
      </button>
      {isOpen && <MobileMenu onClose={() => setOpenedAt(undefined)} />}
    </>
  );
}
