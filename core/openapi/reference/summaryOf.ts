import { parseFragment, textOf } from '../../pages/html';
import type { EntryModel } from './model';

/** An entry in one line: its route, and the first sentence of its description. */
export function summaryOf({ kind, method, target, intro }: EntryModel): string {
  const [first] = intro;
  const text = first?.kind === 'prose' ? parseFragment(first.html).map(textOf).join(' ') : '';
  const [sentence = ''] = /^.{0,200}?([.!?](?= |$)|$)/.exec(text.replace(/\s+/g, ' ').trim()) ?? [];
  const route = kind === 'operation' ? `${method.toUpperCase()} ${target}` : target;
  return [route, sentence].filter(Boolean).join('. ');
}
