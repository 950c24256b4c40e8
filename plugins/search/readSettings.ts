import type { TypesenseSettings } from '../../core/search/typesense';
import { InputError } from '../../core/problems/InputError';

export interface PublishSettings {
  url: string;
  /** The alias that the site searches. */
  collection: string;
  adminKey: string;
}

const forSite = ['TYPESENSE_URL', 'TYPESENSE_COLLECTION', 'TYPESENSE_SEARCH_KEY'];
const forPublishing = ['TYPESENSE_URL', 'TYPESENSE_COLLECTION', 'TYPESENSE_ADMIN_KEY'];

/** What goes into the site, or undefined when search is embedded. */
export function readSiteSettings(env: NodeJS.ProcessEnv): TypesenseSettings | undefined {
  if (forSite.every((name) => !env[name]?.trim())) return undefined;
  requireAll(env, forSite, 'Set all three to search with Typesense, or none for embedded search.');
  const searchKey = readKey(env, 'TYPESENSE_SEARCH_KEY');
  if (searchKey === env.TYPESENSE_ADMIN_KEY?.trim()) {
    throw new InputError(
      'TYPESENSE_SEARCH_KEY is the admin key, and every reader can see it. Create a key whose only action is documents:search.',
    );
  }
  return { url: readUrl(env), collection: readCollection(env), searchKey };
}

export function readPublishSettings(env: NodeJS.ProcessEnv): PublishSettings {
  requireAll(env, forPublishing, 'manual/search.md says how to set up Typesense.');
  const adminKey = readKey(env, 'TYPESENSE_ADMIN_KEY');
  return { url: readUrl(env), collection: readCollection(env), adminKey };
}

function requireAll(env: NodeJS.ProcessEnv, names: string[], advice: string): void {
  const missing = names.filter((name) => !env[name]?.trim());
  if (missing.length === 0) return;
  const list = new Intl.ListFormat('en-GB');
  const verb = missing.length > 1 ? 'are' : 'is';
  throw new InputError(
    `${list.format(missing)} ${verb} not set. This needs ${list.format(names)}. ${advice}`,
  );
}

// A wrong value may be a secret in the wrong variable, so none of these messages repeats it.

function readUrl(env: NodeJS.ProcessEnv): string {
  const given = env.TYPESENSE_URL?.trim() ?? '';
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.search ||
    url.hash ||
    url.username ||
    url.password
  ) {
    throw new InputError(
      'TYPESENSE_URL must be an address like https://search.example.com, with no query, user name or password.',
    );
  }
  return (url.origin + url.pathname).replace(/\/+$/, '');
}

function readCollection(env: NodeJS.ProcessEnv): string {
  const name = env.TYPESENSE_COLLECTION?.trim() ?? '';
  if (/^\w[\w.-]{0,99}$/.test(name)) return name;
  throw new InputError(
    'TYPESENSE_COLLECTION must be a name like docs: up to 100 letters, digits, dots, dashes and underscores.',
  );
}

function readKey(env: NodeJS.ProcessEnv, name: string): string {
  const key = env[name]?.trim() ?? '';
  if (/^[!-~]+$/.test(key) && !/^["']/.test(key)) return key;
  throw new InputError(
    `${name} holds quotes, spaces or other characters that no key has. Copy it again.`,
  );
}
