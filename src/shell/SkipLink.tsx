import Translate, { translate } from '@docusaurus/Translate';
import { useHistory } from '@docusaurus/router';
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { focusWithoutScrolling } from '../scrolling/revealAnchor';
import { useSitePath } from '../products/usePageScope';

export function SkipLink(): ReactNode {
  const start = useRef<HTMLDivElement>(null);
  const history = useHistory();
  const path = useSitePath();
  // After a click on a link, the keyboard starts from the top of the new page.
  useEffect(() => {
    if (history.action === 'PUSH' && !history.location.hash) focusWithoutScrolling(start.current);
  }, [history, path]);

  function skip(event: MouseEvent): void {
    event.preventDefault();
    focusWithoutScrolling(document.querySelector('main article') ?? document.querySelector('main'));
  }

  return (
    <div
      ref={start}
      role="region"
      aria-label={translate({ message: 'Skip to main content' })}
      data-chrome=""
    >
      <a className="action skip-link" href="#content" onClick={skip}>
        <Translate>Skip to main content</Translate>
      </a>
    </div>
  );
}
