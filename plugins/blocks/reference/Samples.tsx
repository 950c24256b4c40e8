import { Fragment, use, type ReactNode } from 'react';
import { say } from '../../../core/texts/say';
import type { SampleFrame } from '../../../core/openapi/reference/model';
import { withHost } from '../../../core/openapi/requests/sampleHtml';
import type { ServerName } from '../../../core/preferences/sampleChoices';
import { ServerSwitch } from '../../../core/preferences/ServerSwitch';
import { breakable, CodeFrame, CodePanel } from '../code/CodeFrame';
import { highlight } from '../code/highlight';
import { SamplesContext } from '../code/requests';

/**
 * A frame has a `pre` for each of its tabs. Those that we wrote from a request have
 * `data-for-language`, and src/blocks/Frame.ts puts the reader's language into them.
 * `href` leads to the operation in the reference, when the frame stands somewhere else.
 */
export function Samples({ frame, href }: { frame: SampleFrame; href?: string }): ReactNode {
  const { name, title, panels, servers, hasOwnServers } = frame;
  const names = servers?.map(({ id, name }): ServerName => [id, name]) ?? [];
  const rendered = use(SamplesContext);
  rendered?.requests.push(...panels.flatMap(({ request }) => request ?? []));
  rendered?.runnables.push(...panels.flatMap(({ runnable }) => runnable ?? []));
  if (names.length > 1 && !hasOwnServers) rendered?.servers.push(names);

  return (
    <CodeFrame
      name={name}
      kind={servers ? 'request' : 'example'}
      title={href ? <a href={href}>{breakable(title)}</a> : title}
      toolbar={
        (panels.length > 1 || hasOwnServers) && (
          <>
            {panels.length > 1 && <ExampleTabs {...frame} />}
            {hasOwnServers && <OwnServers names={names} />}
          </>
        )
      }
    >
      {panels.map(({ code, grammar, label, note, request, language }, index) => {
        const html = highlight(code, grammar);
        const loneLabel = panels.length === 1 && label;
        return (
          <Fragment key={index}>
            {loneLabel && <div className="code-note">{loneLabel}</div>}
            {note && <div className="code-note" dangerouslySetInnerHTML={{ __html: note }} />}
            <CodePanel
              html={request ? withHost(html, request.servers) : html}
              grammar={grammar}
              label={label}
              forLanguage={language}
              hidden={index > 0}
            />
          </Fragment>
        );
      })}
    </CodeFrame>
  );
}

function OwnServers({ names }: { names: ServerName[] }): ReactNode {
  if (names.length > 1) return <ServerSwitch servers={names} />;
  return (
    <span className="code-server">
      {say('Only server')}: {names[0]?.[1]}
    </span>
  );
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
