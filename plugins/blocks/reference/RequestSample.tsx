import type { ReactNode } from 'react';
import { PreferenceSwitch } from '../../../core/preferences/PreferenceSwitch';
import { preferences, valuesOf } from '../../../core/preferences/preferences';
import { CodeFrame, CodePanel } from '../code/CodeFrame';
import { highlight } from '../code/highlight';
import type { Entry } from '../../../core/openapi/contract/listEntries';
import { languages } from '../../../core/openapi/requests/languages';
import { hostMark, type SampleRequest } from '../../../core/openapi/requests/request';

interface Props {
  entry: Entry;
  request: SampleRequest;
  /** The operation's place in the reference, when the sample stands somewhere else. */
  href?: string;
}

export function RequestSample({ entry, request, href }: Props): ReactNode {
  const { sandbox, production } = request.hosts;
  const escape = (url: string): string => url.replaceAll('&', '&amp;');
  const host = `<span data-host="sandbox" data-sandbox="${escape(sandbox)}" data-production="${escape(production)}">${escape(sandbox)}</span>`;
  const title = `${request.method} ${entry.name}`;
  return (
    <CodeFrame
      name={entry.operationId ?? entry.anchor}
      kind="request"
      title={href ? <a href={href}>{title}</a> : title}
      toolbar={
        <>
          <PreferenceSwitch name="language" label="Language" look="tabs" />
          <PreferenceSwitch name="environment" label="Environment" />
        </>
      }
    >
      {valuesOf('language').map((language) => {
        const { grammar, write } = languages[language];
        const html = highlight(write(request), grammar).replace(hostMark, () => host);
        return (
          <CodePanel
            key={language}
            html={html}
            grammar={grammar}
            label={preferences.language[language]}
            forLanguage={language}
          />
        );
      })}
    </CodeFrame>
  );
}
