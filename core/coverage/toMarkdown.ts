import type { Match } from './applyView';
import type { Field } from './fields';
import { hasData, supports, type Provider } from './provider';

export interface OnScreen {
  matches: Match[];
  fields: Field[];
  /** How many pages of providers the view has. */
  pages: number;
}

const escape = (text: string): string => text.replace(/[\\`*_[\]<>|&~]/g, '\\$&');

function scoreOf(provider: Provider): string {
  if (provider.isDummy) return 'Coming soon';
  return hasData(provider) ? `${provider.analysis.stats.percentFieldsSupported}%` : 'No data yet';
}

/** A filtered view as a table with a row for each provider. */
export function toMarkdown(
  title: string,
  url: string,
  { matches, fields, pages }: OnScreen,
): string {
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const header = ['Provider', 'Fields supported', ...fields.map(({ id }) => `\`${id}\``)];
  const rows = matches.map(({ provider }) => [
    escape(provider.name),
    scoreOf(provider),
    ...fields.map((field) => (hasData(provider) ? (supports(provider, field) ? 'Yes' : 'No') : '')),
  ]);
  const notice = `This is a filtered view, not the whole list${pages > 1 ? `, and one of its ${pages} pages` : ''}.`;
  const table = [header, header.map(() => '---'), ...rows].map(row).join('\n');
  return `# ${title}\n\nSource: <${url}>\n\n> ${notice}\n\n${table}\n`;
}
