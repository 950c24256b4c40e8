import { listEntries } from '../contract/listEntries';
import type { Contract, Info, Server } from '../contract/types';
import { listServers } from '../requests/servers';
import type { Html, Part } from './model';
import { code, escapeHtml, link, list, moreToRead, named, note, prose } from './prose';
import type { LinkResolver } from './prose';

/** What a contract says about itself and its servers. */
export function describeInfo(contract: Contract, links: LinkResolver): Part[] {
  const { info, externalDocs, servers = [] } = contract.document;
  const hasOperations = listEntries(contract, 'operation').length > 0;
  return [
    ...(info.summary ? [note(escapeHtml(info.summary))] : []),
    ...prose(info.description, links),
    ...moreToRead(externalDocs, links),
    ...(hasOperations ? describeServers(servers, links) : []),
    ...smallPrint(info, links),
  ];
}

export function describeServers(servers: Server[], links: LinkResolver): Part[] {
  if (servers.length === 0) return [];
  const choices = servers.flatMap((server) => listServers({ servers: [server] }));
  const rows = servers.map(({ url, description, variables = {} }, index) => {
    const name = choices[index]?.name;
    const about = [...new Set([name === choices[index]?.address ? '' : name, description])];
    const inner = Object.entries(variables).map(([key, variable]) => {
      const others = variable.enum?.length ? `, one of ${variable.enum.map(code).join(', ')}` : '';
      const usual = `${code(key)} (${code(String(variable.default))} by default${others})`;
      return `<li>${named(usual, variable.description, links)}</li>`;
    });
    const line = named(code(url), about.filter(Boolean).join('. '), links);
    return inner.length > 0 ? `${line}<ul>${inner.join('')}</ul>` : line;
  });
  return [{ kind: 'caption', text: servers.length > 1 ? 'Servers' : 'Server' }, ...list(rows)];
}

function smallPrint({ contact = {}, license, termsOfService }: Info, links: LinkResolver): Part[] {
  const linked = (text?: string, href?: string): Html =>
    href ? link(href, text ?? href, links) : escapeHtml(text ?? '');
  const email = contact.email && linked(contact.email, `mailto:${contact.email}`);
  const lines = {
    Contact: [linked(contact.name, contact.url), email].filter(Boolean).join(', '),
    Licence: linked(license?.name ?? license?.identifier, license?.url),
    'Terms of service': linked(undefined, termsOfService),
  };
  const html = Object.entries(lines)
    .flatMap(([label, text]) => (text ? `${label}: ${text}` : []))
    .join(' · ');
  return html ? [{ kind: 'note', role: 'fact', html }] : [];
}
