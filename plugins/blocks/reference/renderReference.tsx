import { Fragment, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type {
  EntryAlone,
  EntryModel,
  Reference,
  Section,
} from '../../../core/openapi/reference/model';
import { twinsAmong } from '../../../core/pages/entryPage';
import type { Rendered, TocItem } from '../block';
import { DeprecatedLabel, Heading, MethodLabel, Route } from './labels';
import { Parts } from './Parts';
import { Samples } from './Samples';

/** The model as a page's HTML and outline. */
export function renderReference(model: Reference): Rendered {
  const element = (
    <>
      <Parts parts={model.parts} />
      {model.groups.map((group) => (
        <Fragment key={group.anchor}>
          <div className="entry-group" id={group.tagAnchor}>
            {group.within && <p className="entry-within">{group.within}</p>}
            <Headed as="h2" {...group} />
          </div>
          {group.entries.map((entry) => (
            <Entry key={entry.anchor} {...entry} />
          ))}
        </Fragment>
      ))}
      {model.appendix.map((schema) => (
        <section key={schema.anchor} className="schema-fields">
          <Headed as="h3" {...schema} />
        </section>
      ))}
    </>
  );
  return { element, model, toc: outlineOf(model) };
}

/** An entry as a page of its own. */
export function renderAlone({ entry, appendix }: EntryAlone): ReactNode {
  return (
    <>
      <Entry {...entry} isAlone />
      {appendix.map((schema) => (
        <section key={schema.anchor} className="schema-fields">
          <Headed as="h2" {...schema} />
        </section>
      ))}
    </>
  );
}

function Headed({ as, title, anchor, parts }: Section & { as: 'h2' | 'h3' | 'h4' }): ReactNode {
  return (
    <>
      <Heading as={as} anchor={anchor}>
        {title}
      </Heading>
      <Parts parts={parts} />
    </>
  );
}

/** One operation or event: its fields on the left, its samples on the right. */
function Entry({ isAlone, ...entry }: EntryModel & { isAlone?: boolean }): ReactNode {
  const { kind, name, anchor, title } = entry;
  return (
    <section className="entry" data-entry={kind} data-name={name}>
      <div className="entry-intro">
        <Heading as={isAlone ? 'h1' : 'h3'} anchor={anchor}>
          {title}
        </Heading>
        <p className="entry-route">
          <Route {...entry} />
          <DeprecatedLabel isShown={entry.deprecated} />
          {entry.badges.map((badge, index) => (
            <Fragment key={index}>
              {' '}
              <span className="label label-accent">{badge}</span>
            </Fragment>
          ))}
        </p>
        <Parts parts={entry.intro} />
      </div>
      <div className="entry-samples">
        {entry.samples.map((frame, index) => (
          <Samples key={index} frame={frame} />
        ))}
      </div>
      <div className="entry-fields">
        {entry.sections.map((section) => (
          <Headed key={section.anchor} as={isAlone ? 'h2' : 'h4'} {...section} />
        ))}
      </div>
    </section>
  );
}

function outlineOf({ groups }: Reference): TocItem[] {
  const item = (id: string, level: number, label: ReactNode): TocItem => ({
    id,
    level,
    value: renderToStaticMarkup(label),
  });
  const hasTwin = twinsAmong(groups.flatMap(({ entries }) => entries));
  return groups.flatMap((group, index) => [
    item(
      group.anchor,
      2,
      <>
        {group.within && group.within !== groups[index - 1]?.within && (
          <small className="entry-within">{group.within} </small>
        )}
        {group.title}
      </>,
    ),
    ...group.entries.map(({ anchor, title, kind, method, target }) =>
      item(
        anchor,
        3,
        <>
          {hasTwin(title) ? (
            <span>
              {title} <small className="entry-twin">{target}</small>
            </span>
          ) : (
            title
          )}{' '}
          {kind === 'operation' && <MethodLabel method={method} />}
        </>,
      ),
    ),
  ]);
}
