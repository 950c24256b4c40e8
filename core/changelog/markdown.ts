// Text from a contract or a provider sheet, written so that Markdown and MDX show it as it is.

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export function markdownText(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]{}<>#|~&!@$%]|:(?=\S)|(?<=www)\.|^[-+=]/gi, '\\$&');
}

export function markdownCode(text: string): string {
  const inner = oneLine(text).replaceAll('`', "'");
  return `\`${inner.trim() === '' ? ' ' : inner}\``;
}

/** `label` is Markdown already. */
export function markdownLink(label: string, href: string): string {
  return `[${label}](${href.replace(/[()]/g, '\\$&').replace(/[\s<>]/g, encodeURIComponent)})`;
}
