import Translate, { translate } from '@docusaurus/Translate';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { useEffect, useState, type ReactNode } from 'react';
import { announce } from '../activity/activity';
import { Icon } from '../icons/Icon';
import { isReferencePath } from '../../core/products/scope';
import { usePageScope, useSitePath } from '../products/usePageScope';
import {
  collectionPath,
  contractFormats,
  contractPath,
  markdownPath,
} from '../../core/products/addresses';
import { portal, productOrFirst } from '../settings/portal';
import { copyText, fetchText } from './copyText';
import styles from './styles.module.css';

const labels = {
  ready: translate({ message: 'Copy as Markdown' }),
  waiting: translate({ message: 'Copying…' }),
  copied: translate({ message: 'Copied' }),
  failed: translate({ message: 'Could not copy. Try again' }),
};
const feedbackTime = 2500;

/** A shorter wait needs no sign. */
const unnoticedWait = 300;

/** The downloads hold nothing of an unlisted reference. */
const isUnlisted = (path: string): boolean =>
  [path, path.replace(/[^/]*$/, '*')].some((one) => portal.unlisted.includes(one));

/** The page as Markdown and, on a reference page, its contract. `write` replaces the built copy. */
export function CopyMarkdown({ write }: { write?: () => Promise<string> }): ReactNode {
  const path = useSitePath();
  const { product, version } = usePageScope();
  const { withBaseUrl } = useBaseUrlUtils();
  const url = withBaseUrl(markdownPath(path));
  const [state, setState] = useState<keyof typeof labels>('ready');

  useEffect(() => {
    if (state === 'ready' || state === 'waiting') return;
    const timer = setTimeout(() => setState('ready'), feedbackTime);
    return () => clearTimeout(timer);
  }, [state]);

  async function readCopy(): Promise<string> {
    const [markdown, { withChoices }] = await Promise.all([
      fetchText(url),
      import('./withChoices'),
    ]);
    const [defaultLanguage] = portal.sampleLanguages;
    return withChoices(markdown, { baseUrl: withBaseUrl('/'), defaultLanguage });
  }

  async function copy(): Promise<void> {
    const sign = setTimeout(() => setState('waiting'), unnoticedWait);
    try {
      await copyText(write ?? readCopy);
      setState('copied');
      announce({ type: 'markdown-copied' });
    } catch {
      setState('failed');
    } finally {
      clearTimeout(sign);
    }
  }

  return (
    <div className={styles.actions} data-chrome="">
      <div className={styles.group}>
        <button type="button" className="needs-script" aria-live="polite" onClick={copy}>
          <Icon name={state === 'copied' ? 'check' : 'document'} size={15} />
          {labels[state]}
        </button>
        {!write && (
          <a href={url} aria-label={translate({ message: 'View as Markdown' })}>
            <Translate>View</Translate>
          </a>
        )}
      </div>
      {product &&
        !portal.isPreview &&
        isReferencePath(portal.products, path) &&
        !isUnlisted(path) && (
          <div className={styles.group}>
            {contractFormats.map((format, index) => (
              <a
                key={format}
                href={withBaseUrl(contractPath(productOrFirst(product), version, format))}
                aria-label={translate(
                  { message: 'Download OpenAPI {format}' },
                  { format: format.toUpperCase() },
                )}
                download
              >
                {`${index === 0 ? 'OpenAPI ' : ''}${format.toUpperCase()}`}
              </a>
            ))}
            <a
              href={withBaseUrl(collectionPath(productOrFirst(product), version))}
              aria-label={translate({ message: 'Download Postman collection' })}
              download
            >
              <Translate>Postman</Translate>
            </a>
          </div>
        )}
    </div>
  );
}
