// Blocks for a portal's first pages. They name nothing, so they stay right as the contract changes.
import { anchorPart } from '../../../core/openapi/contract/anchors';
import { listEntries, type Entry } from '../../../core/openapi/contract/listEntries';
import { requestFrame, requestPanel } from '../../../core/openapi/reference/describeSamples';
import {
  describeAccess,
  describeScheme,
  describeSending,
  schemesOf,
} from '../../../core/openapi/reference/describeSecurity';
import { firstRequests } from '../../../core/openapi/reference/firstRequests';
import { listTags } from '../../../core/openapi/reference/listTags';
import type { Html, Part } from '../../../core/openapi/reference/model';
import { code, escapeHtml, note, table } from '../../../core/openapi/reference/prose';
import { titleOf } from '../../../core/openapi/reference/titleOf';
import { checkRequest } from '../../../core/openapi/requests/checkRequest';
import { say } from '../../../core/texts/say';
import { defineBlock, type Rendered } from '../block';
import { Parts } from '../reference/Parts';
import { Samples } from '../reference/Samples';
import { contractOfPage, contractProps } from './contractOfPage';

const mostResources = 8;
/** A path does not wrap in a table, so a longer one would squeeze the links. */
const longestPath = 36;

const rendered = (parts: Part[]): Rendered => ({
  model: { parts, groups: [], appendix: [] },
  element: (
    <div className="entry-group contract-description">
      <Parts parts={parts} />
    </div>
  ),
});

export const Authentication = defineBlock(contractProps, async (props, page) => {
  const { listed, linksFor } = await contractOfPage(props, page);
  const fields = [...schemesOf(listed, listEntries(listed, 'operation'))].map((scheme) => {
    const [key] = scheme;
    const field = describeScheme(scheme, `scheme-${anchorPart(key)}`, linksFor());
    const sending = describeSending(listed, key);
    // For a key or an HTTP scheme, the facts only repeat that sentence.
    const isTold = sending.length > 0 && /^(apiKey|http)$/.test(scheme[1].type);
    const about = field.about.filter(({ kind }) => !isTold || kind !== 'facts');
    return { ...field, about: [...sending, ...about] };
  });
  return rendered([
    fields.length > 0 ? { kind: 'fields', fields } : note(say('No request needs credentials.')),
  ]);
});

/** The two operations of a group that a newcomer needs first: those of its main collection. */
function firstOf(entries: Entry[]): Entry[] {
  const costOf = ({ name, deprecated }: Entry): number =>
    name.split('/').length +
    (deprecated ? 10 : 0) -
    (entries.some((one) => one.name.startsWith(`${name}/`)) ? 0.5 : 0) -
    (/\b(create|get|list)$/.test(name) ? 0.5 : 0);
  return entries.toSorted((a, b) => costOf(a) - costOf(b)).slice(0, 2);
}

/** The largest groups of the reference, in its order. */
export const MainResources = defineBlock(contractProps, async (props, page) => {
  const { listed, hrefOf } = await contractOfPage(props, page);
  const groups = listTags(listed, listEntries(listed, 'operation')).filter(
    ({ own }) => own.length > 0,
  );
  const largest = groups.toSorted((a, b) => b.own.length - a.own.length).slice(0, mostResources);
  const linkTo = (entry: Entry): Html => {
    const [href, name] = [hrefOf(entry), escapeHtml(titleOf(listed, entry))];
    return href ? `<a href="${escapeHtml(href)}">${name}</a>` : name;
  };
  const rows = groups
    .filter((group) => largest.includes(group))
    .map(({ title, own }) => {
      const first = firstOf(own);
      const path = first[0]?.name ?? '';
      const pathLine = path.length > longestPath ? '' : ` <br>${code(path)}`;
      const resource = `<strong>${escapeHtml(title)}</strong>${pathLine}`;
      return [resource, first.map(linkTo).join(' <br>')];
    });
  return rendered(table([say('Resource'), say('Start with')], rows));
});

export const FirstRequests = defineBlock(contractProps, async (props, page) => {
  const { listed, hrefOf, simulated } = await contractOfPage(props, page);
  const [language] = page.portal.sampleLanguages;
  const entries = firstRequests(listed);
  const carried = note(
    say('It asks for what you have just created, by the id in the answer above.'),
  );
  const element = (
    <ol className="steps">
      {entries.map((entry, index) => {
        const panel = requestPanel(listed, entry, checkRequest(listed, entry, {}), language);
        return (
          <li key={entry.anchor}>
            <p>
              <strong>{titleOf(listed, entry)}</strong>
            </p>
            <Parts
              parts={index === 0 ? describeAccess(listed, entry, hrefOf(entry) ?? '#') : [carried]}
            />
            <Samples frame={requestFrame(listed, entry, [panel])} href={hrefOf(entry)} />
          </li>
        );
      })}
    </ol>
  );
  return { element, simulated: simulated(entries) };
});
