import { translate } from '@docusaurus/Translate';
import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../icons/Icon';
import { choosePreference, getPreference } from './store';

/** Both icons are in the HTML and the stylesheet shows one, so the first paint is right. */
export function ThemeToggle(): ReactNode {
  const [isDark, setIsDark] = useState(false);
  useEffect(() => {
    const read = (): void => setIsDark(getPreference('theme') === 'dark');
    const observer = new MutationObserver(read);
    observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    read();
    return () => observer.disconnect();
  }, []);

  return (
    <button
      type="button"
      className="action action-icon needs-script"
      aria-label={translate({ message: 'Dark mode' })}
      title={translate({ message: 'Dark mode' })}
      aria-pressed={isDark}
      onClick={() =>
        choosePreference('theme', getPreference('theme') === 'dark' ? 'light' : 'dark')
      }
    >
      <Icon name="moon" className="in-light" />
      <Icon name="sun" className="in-dark" />
    </button>
  );
}
