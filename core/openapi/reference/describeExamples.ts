import { say } from '../../texts/say';
import type { Entry } from '../contract/listEntries';
import { readableAmong } from '../contract/readable';
import type { Body, Contract, MediaType } from '../contract/types';
import { exampleText } from '../requests/exampleText';
import { listExamples, preferredMedia, type Example } from '../requests/listExamples';
import { answerToSample } from './answerToSample';
import type { SampleFrame, SamplePanel } from './model';
import { descriptionHtml, type LinkResolver } from './prose';

export interface ExamplePanel extends SamplePanel {
  /** Its key under `examples`, if it has one. */
  name?: string;
  label: string;
}

const longestTab = 40;

/** The names that editors give to examples. */
const numbered = /^example[-_ ]?(\d*)$/i;

/** A summary that repeats the tab's status, and a description that only rewords its summary. */
const onlyStatus = /^(response code\b.*|\d{3}( OK)?)$/i;
const onlyExample = /^example (request|response) (to|for|when|after) [^.\n]{1,100}\.?$/i;

type Captioned = Omit<Example, 'value'>;

/** A key such as `failed` is what `Prefer` takes, so only long keys from code are put into words. */
function labelOf(example: Captioned, all: Captioned[]): string | undefined {
  const { name } = example;
  if (all.length === 1 && numbered.test(name ?? '')) return undefined;
  const names = all.map((one) => one.name ?? '');
  const isCode = names.some((one) => /^\S{25,}$/.test(one));
  return isCode ? readableAmong(names)[all.indexOf(example)] : name;
}

/** An example's summary names its tab. One that is too long, or not its alone, joins the description. */
export function captionOf(
  example: Captioned,
  links: LinkResolver,
  all: Captioned[] = [example],
): { title?: string; note?: string } {
  const given = example.summary ?? '';
  const summary = onlyStatus.test(given) ? '' : given;
  const isEcho = given !== '' && onlyExample.test(example.description?.trim() ?? '');
  const description = isEcho ? undefined : example.description;
  const label = summary !== given && all.length === 1 ? undefined : labelOf(example, all);
  const isShared = all.some((one) => one !== example && one.summary === summary);
  const fits = summary.length <= longestTab && !isShared;
  const plainSummary = summary.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
  const text = [fits ? '' : plainSummary.trim(), description].filter(Boolean).join('\n\n');
  return {
    title:
      (fits && summary.replaceAll('`', '').trim()) ||
      label?.replace(numbered, `${say('Example')} $1`).trim(),
    note: descriptionHtml(text, links) || undefined,
  };
}

/** A body's media types, the preferred one first. */
export function mediaOf(body: Body | undefined): [type: string, media: MediaType][] {
  const [preferred] = preferredMedia(body) ?? [];
  return Object.entries(body?.content ?? {}).sort(
    ([a], [b]) => Number(b === preferred) - Number(a === preferred),
  );
}

/** A body's examples in each of its media types, labelled with `prefix` and their own names. */
export function examplesOf(
  contract: Contract,
  body: Body | undefined,
  links: LinkResolver,
  prefix = '',
): ExamplePanel[] {
  const panels = mediaOf(body).flatMap(([type, media], index) =>
    listExamples(contract, media, 'response').flatMap((example, _, all) => {
      const shown = exampleText(contract, [type, media], example);
      if (!shown) return [];
      const { title, note } = captionOf(example, links, all);
      const label = [prefix, title, index > 0 && type].filter(Boolean).join(' ');
      const panel = { name: example.name, label, note, grammar: shown.grammar, code: shown.text };
      return { panel, type };
    }),
  );
  // application/json and text/json, say, would fill two tabs with one text.
  return panels
    .filter(({ panel, type }) => {
      const first = panels.find(
        (one) => one.panel.code === panel.code && one.panel.name === panel.name,
      );
      return first?.type === type;
    })
    .map(({ panel, type }, _, all) =>
      panel.label || all.length === 1 ? panel : { ...panel, label: type },
    );
}

/** All of an operation's example responses. Statuses that share an example share a tab. */
export function responseExamples(
  contract: Contract,
  entry: Entry,
  links: LinkResolver,
): ExamplePanel[] {
  const byContent = new Map<string, ExamplePanel>();
  for (const [status, given] of entry.responses) {
    const body = status.startsWith('2') ? answerToSample(contract, entry, given) : given;
    for (const panel of examplesOf(contract, body, links, status)) {
      const key = JSON.stringify([panel.code, panel.note]);
      const same = byContent.get(key);
      byContent.set(key, same ? { ...same, label: `${same.label}, ${panel.label}` } : panel);
    }
  }
  return [...byContent.values()];
}

/** A lone example has no tab, so its label joins the title. */
export function exampleFrame(name: string, title: string, examples: ExamplePanel[]): SampleFrame {
  const lone = examples.length === 1 ? examples[0] : undefined;
  return {
    name,
    title: `${title} ${lone?.label ?? ''}`.trim(),
    panels: examples.map(({ grammar, code, note, label }) => ({
      grammar,
      code,
      note,
      label: lone ? undefined : label,
    })),
  };
}
