import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { useEffect, useState, type ReactNode } from 'react';
import { announce } from '../activity/activity';
import { Icon } from '../icons/Icon';
import { isReferencePath } from '../../core/products/scope';
import { usePageScope, useSitePath } from '../products/usePageScope';
import { contractFormats, contractPath, markdownPath } from '../../core/products/addresses';
import { portal, productOrFirst } from '../settings/portal';
import { copyFile } from './copyFile';
import styles from './styles.module.css';

const labels = { ready: 'Copy as Markdown', copied: 'Copied', failed: 'Could not copy' };
const feedbackTime = 2500;

/** The page as Markdown and, on a reference page, its contract. */
export function CopyMarkdown(): ReactNode {
  const path = useSitePath();
  const { product, version } = usePageScope();
  const { withBaseUrl } = useBaseUrlUtils();
  const url = withBaseUrl(markdownPath(path));
  const [state, setState] = useState<keyof typeof labels>('ready');

  useEffect(() => {
    if (state === 'ready') return;
    const timer = setTimeout(() => setState('ready'), feedbackTime);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await copyFile(url);
      setState('copied');
      announce({ type: 'markdown-copied' });
    } catch {
      setState('failed');
    }
  }

  return (
    <div className={styles.actions} data-chrome="">
      <div className={styles.group}>
        <button type="button" className="needs-script" aria-live="polite" onClick={copy}>
          <Icon name={state === 'copied' ? 'check' : 'document'} size={15} />
          {labels[state]}
        </button>
        <a href={url} aria-label="View as Markdown">
          View
        </a>
      </div>
      {product && isReferencePath(portal.products, path) && (
        <div className={styles.group}>
          {contractFormats.map((format, index) => (
            <a
              key={format}
              href={withBaseUrl(contractPath(productOrFirst(product), version, format))}
              aria-label={`Download OpenAPI ${format.toUpperCase()}`}
              download
            >
              {`${index === 0 ? 'OpenAPI ' : ''}${format.toUpperCase()}`}
            </a>
          ))}
        </div>
      )}
    </div>
  );
}
