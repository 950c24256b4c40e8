import { say } from '../../texts/say';
import type { Entry } from '../contract/listEntries';
import type { ApiObject } from '../contract/objects/listObjects';
import type { Contract } from '../contract/types';
import type { EntryLink, EntryModel, Part } from './model';
import type { LinkResolver } from './prose';
import { titleOf } from './titleOf';

export type Naming = Omit<EntryLink, 'href'> & Pick<EntryModel, 'name'>;

/** What an operation, event or object is called in a heading or a list. */
export function namingOf(contract: Contract, named: Entry | ApiObject): Naming {
  const { anchor, name } = named;
  if ('schema' in named) {
    const title = `${named.label} ${say('object')}`;
    const deprecated = named.schema.deprecated === true;
    return { kind: 'object', method: '', anchor, deprecated, title, name, target: name };
  }
  const { kind, method, deprecated, operationId, summary = '' } = named;
  const naming =
    kind === 'event'
      ? { name, target: summary.replaceAll('`', '') }
      : { name: operationId, target: name };
  return { kind, method, anchor, deprecated, title: titleOf(contract, named), ...naming };
}

/** A list of links. Empty for none. */
export function linksTo(
  contract: Contract,
  all: (Entry | ApiObject)[],
  links: LinkResolver,
): Part[] {
  const entries = all.map((one) => ({ ...namingOf(contract, one), href: links(`#${one.anchor}`) }));
  return entries.length > 0 ? [{ kind: 'entries', entries }] : [];
}
