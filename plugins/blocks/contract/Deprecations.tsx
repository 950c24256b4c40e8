import { say } from '../../../core/texts/say';
import { listDeprecations } from '../../../core/openapi/reference/listDeprecations';
import { descriptionHtml } from '../../../core/openapi/reference/prose';
import { defineBlock } from '../block';
import { Prose } from '../reference/Prose';
import { contractOfPage, contractProps } from './contractOfPage';

/** All that a contract marks as deprecated, with what replaces it and until when it works. */
export const Deprecations = defineBlock(contractProps, async (props, page) => {
  const { listed, hrefOf, linksFor } = await contractOfPage(props, page);
  const rows = listDeprecations(listed);
  if (rows.length === 0) return { element: <p>{say('Nothing is deprecated.')}</p> };
  const element = (
    <div className="table-scroll" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{say('Deprecated')}</th>
            <th>{say('What to use')}</th>
            <th>{say('Works until')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ kind, name, entry, instead, sunset }) => {
            const href = entry && hrefOf(entry);
            const label = <code>{name}</code>;
            return (
              <tr key={name}>
                <td>
                  {kind} {href ? <a href={href}>{label}</a> : label}
                </td>
                <td>
                  <Prose html={descriptionHtml(instead, linksFor())} />
                </td>
                <td>{sunset ?? say('No end is set')}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
  return { element };
});
