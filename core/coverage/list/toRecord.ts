import type { Catalog } from '../fields';
import { supportOf, type Provider } from '../provider';
import { setPath, type Tree } from './recordPaths';

export interface ProviderRecord extends Pick<
  Provider,
  '_id' | 'name' | 'isDummy' | 'updatedAt' | 'branding' | 'analysis'
> {
  capabilities: Tree<boolean>;
  coverage: Tree<boolean>;
  publicNote?: string;
  publicFieldNotes?: Record<string, string>;
}

/** The record as a JSON list holds it, with a flag for each field that is known. */
export function toRecord(provider: Provider, catalog: Catalog): ProviderRecord {
  const { _id, name, isDummy, updatedAt, branding, analysis, note, fieldNotes } = provider;
  const capabilities: Tree<boolean> = {};
  catalog.capabilities.forEach(({ id }, index) =>
    setPath(capabilities, id.split('.'), provider.capabilities[index] ?? false),
  );
  const flags: Tree<boolean> = {};
  for (const field of catalog.fields) {
    const support = supportOf(provider, field);
    if (support !== 'unknown') setPath(flags, field.id.split('.'), support === 'yes');
  }
  return {
    ...{ _id, name, isDummy, updatedAt, branding, capabilities },
    coverage: { [catalog.recordKey]: flags },
    analysis,
    ...(note && { publicNote: note }),
    ...(fieldNotes && { publicFieldNotes: fieldNotes }),
  };
}
