// Blocks for a portal's first pages. They name nothing, so they stay right as the contract changes.
import { anchorPart } from '../../../core/openapi/contract/anchors';
import { listEntries } from '../../../core/openapi/contract/listEntries';
import { requestFrame, requestPanel } from '../../../core/openapi/reference/describeSamples';
import {
  describeAccess,
  describeScheme,
  schemesOf,
} from '../../../core/openapi/reference/describeSecurity';
import { listTags } from '../../../core/openapi/reference/listTags';
import type { Part } from '../../../core/openapi/reference/model';
import { escapeHtml, list, note } from '../../../core/openapi/reference/prose';
import { titleOf } from '../../../core/openapi/reference/titleOf';
import { checkRequest } from '../../../core/openapi/requests/checkRequest';
import { firstRequests } from '../../../core/resources/firstRequests';
import { say } from '../../../core/texts/say';
import { defineBlock, type Rendered } from '../block';
import { Parts } from '../reference/Parts';
import { Samples } from '../reference/Samples';
import { contractOfPage, contractProps } from './contractOfPage';

const mostResources = 8;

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
  const fields = [...schemesOf(listed, listEntries(listed, 'operation'))].map((scheme) =>
    describeScheme(scheme, `scheme-${anchorPart(scheme[0])}`, linksFor()),
  );
  return rendered([
    fields.length > 0 ? { kind: 'fields', fields } : note(say('No request needs credentials.')),
  ]);
});

/** The largest groups of the reference, in its order. */
export const MainResources = defineBlock(contractProps, async (props, page) => {
  const { listed, hrefOf } = await contractOfPage(props, page);
  const groups = listTags(listed, listEntries(listed, 'operation')).filter(
    ({ own }) => own.length > 0,
  );
  const largest = groups.toSorted((a, b) => b.own.length - a.own.length).slice(0, mostResources);
  const rows = groups
    .filter((group) => largest.includes(group))
    .map(({ title, own }) => {
      const links = own.slice(0, 3).map((entry) => {
        const [href, name] = [hrefOf(entry), escapeHtml(titleOf(listed, entry))];
        return href ? `<a href="${escapeHtml(href)}">${name}</a>` : name;
      });
      return `<strong>${escapeHtml(title)}:</strong> ${links.join(' · ')}`;
    });
  return rendered(list(rows));
});

export const FirstRequests = defineBlock(contractProps, async (props, page) => {
  const { listed, hrefOf, simulated } = await contractOfPage(props, page);
  const [language] = page.portal.sampleLanguages;
  const entries = firstRequests(listed);
  const element = (
    <ol className="steps">
      {entries.map((entry, index) => {
        const panel = requestPanel(listed, entry, checkRequest(listed, entry, {}), language);
        const access = index === 0 ? describeAccess(listed, entry, hrefOf(entry) ?? '#') : [];
        return (
          <li key={entry.anchor}>
            <p>
              <strong>{titleOf(listed, entry)}</strong>
            </p>
            <Parts parts={access} />
            <Samples frame={requestFrame(listed, entry, [panel])} href={hrefOf(entry)} />
          </li>
        );
      })}
    </ol>
  );
  return { element, simulated: simulated(entries) };
});
