import { hostMark } from './request';
import { defaultServer, type ServerChoice } from './servers';

const escape = (text: string): string =>
  text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Text that `reflectPreferences` keeps in line with the chosen server. */
export function serverText(servers: ServerChoice[]): string {
  const shown = defaultServer(servers);
  const texts = servers.map(({ id, address }) => ` data-${id}="${escape(address)}"`);
  return `<span data-host="${shown.id}"${texts.join('')}>${escape(shown.address)}</span>`;
}

/** Puts the host into a request sample that has been highlighted. */
export function withHost(html: string, servers: ServerChoice[]): string {
  return html.replace(hostMark, () => serverText(servers));
}
