import type { ReactNode } from 'react';
import type { SampleFrame } from '../../../core/openapi/reference/model';
import type { Hosts } from '../../../core/openapi/requests/servers';
import { hostMark } from '../../../core/openapi/requests/request';
import { PreferenceSwitch } from '../../../core/preferences/PreferenceSwitch';
import { CodeFrame, CodePanel } from '../code/CodeFrame';
import { highlight } from '../code/highlight';

/** `href` leads to the operation in the reference, when the frame stands somewhere else. */
export function Samples({ frame, href }: { frame: SampleFrame; href?: string }): ReactNode {
  const { name, title, panels, hosts } = frame;
  return (
    <CodeFrame
      name={name}
      kind={hosts ? 'request' : 'example'}
      title={href ? <a href={href}>{title}</a> : title}
      toolbar={hosts ? requestSwitches : panels.length > 1 && <ExampleTabs {...frame} />}
    >
      {panels.map(({ code, grammar, label, language }, index) => {
        const html = highlight(code, grammar);
        return (
          <CodePanel
            key={index}
            html={hosts ? html.replace(hostMark, () => hostElement(hosts)) : html}
            grammar={grammar}
            label={label}
            forLanguage={language}
            hidden={!hosts && index > 0}
          />
        );
      })}
    </CodeFrame>
  );
}

const requestSwitches = (
  <>
    <PreferenceSwitch name="language" label="Language" look="tabs" />
    <PreferenceSwitch name="environment" label="Environment" />
  </>
);

function hostElement(hosts: Hosts): string {
  const [sandbox, production] = [hosts.sandbox, hosts.production].map((url) =>
    url.replaceAll('&', '&amp;'),
  );
  return `<span data-host="sandbox" data-sandbox="${sandbox}" data-production="${production}">${sandbox}</span>`;
}

// Not a <select>: Chrome's autofill inspects those, which forces the layout of every entry.
function ExampleTabs({ title, panels }: SampleFrame): ReactNode {
  return (
    <div className="switch switch-tabs" role="group" aria-label={`${title} example`}>
      {panels.map(({ label }, index) => (
        <button key={index} type="button" data-example="" aria-pressed={index === 0}>
          {label}
        </button>
      ))}
    </div>
  );
}
