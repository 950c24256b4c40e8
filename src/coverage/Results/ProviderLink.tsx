import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import type { ReactNode } from 'react';
import type { Field } from '../../../core/coverage/fields';
import type { Provider } from '../../../core/coverage/provider';
import { useRoutedLinks } from '../../blocks/useRoutedLinks';
import { profilePath } from '../paths';
import { useCoverage } from '../useCoverage';

interface Props {
  provider: Provider;
  required: Field[];
}

/** Not Docusaurus's Link, which starts an observer for each row whenever a filter changes. */
export function ProviderLink({ provider, required }: Props): ReactNode {
  const href = useBaseUrlUtils().withBaseUrl(profilePath(useCoverage(), provider, required));
  return (
    <a href={href} onClick={useRoutedLinks()}>
      {provider.name}
    </a>
  );
}
