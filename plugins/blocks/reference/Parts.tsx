import { Fragment, type ReactNode } from 'react';
import { say } from '../../../core/texts/say';
import type { FieldModel, Part, Values } from '../../../core/openapi/reference/model';
import { DeprecatedLabel, Route } from './labels';
import { Prose } from './Prose';

const noteClasses = { access: 'entry-access', fact: 'field-facts', plain: undefined };

export function Parts({ parts }: { parts: Part[] }): ReactNode {
  return parts.map((part, index) => <Fragment key={index}>{partView(part)}</Fragment>);
}

function partView(part: Part): ReactNode {
  switch (part.kind) {
    case 'prose':
      return <Prose html={part.html} />;
    case 'note':
      return (
        <p className={noteClasses[part.role]} dangerouslySetInnerHTML={{ __html: part.html }} />
      );
    case 'caption':
      return (
        <p id={part.anchor} className="choice-heading">
          {say(part.text)}
        </p>
      );
    case 'anchor':
      return <span id={part.anchor} />;
    case 'type':
      return <p className="field-type">{part.text}</p>;
    case 'facts':
      return (
        <p className="field-facts">
          {part.facts.map(([label, value], index) => (
            <Fragment key={index}>
              {`${index > 0 ? ' · ' : ''}${say(label)} `}
              <code>{value}</code>
            </Fragment>
          ))}
        </p>
      );
    case 'values':
      return <AllowedValues {...part} />;
    case 'entries':
      return (
        <ul className="entry-links">
          {part.entries.map(({ kind, anchor, href, title, method, target, deprecated }) => (
            <li key={anchor} data-entry-anchor={anchor}>
              <a href={href}>{title}</a>{' '}
              <span>
                <Route {...{ kind, method, target }} />
                <DeprecatedLabel isShown={deprecated} />
              </span>
            </li>
          ))}
        </ul>
      );
    case 'objects':
      return (
        <p className="field-facts">
          {say(part.objects.length > 1 ? 'Objects' : 'Object')}
          {part.objects.map(({ label, href }, index) => (
            <Fragment key={href}>
              {index > 0 ? ', ' : ' '}
              <a href={href}>{label}</a>
            </Fragment>
          ))}
        </p>
      );
    case 'leftOut':
      // src/reference puts the fields in its place. Without scripts, the link leads to them.
      return (
        <p className="field-facts" data-left-out={part.object.anchor} data-of={part.direction}>
          <a href={part.object.href}>{`${part.object.label} ${say('object')}`}</a>
        </p>
      );
    case 'fields':
      return (
        <ul className="fields">
          {part.fields.map((field) => (
            <Field key={field.anchor} {...field} />
          ))}
        </ul>
      );
    case 'responses':
      return (
        <div className="responses">
          {part.responses.map(({ status, reason, anchor, parts }) => (
            <details key={anchor} id={anchor} className="response">
              <summary>
                <b>{status}</b> {reason}
              </summary>
              <Parts parts={parts} />
            </details>
          ))}
        </div>
      );
  }
}

function Field({
  name,
  anchor,
  type,
  presence,
  deprecated,
  only,
  about,
  children,
}: FieldModel): ReactNode {
  const isOption = presence === 'option';
  return (
    <li id={anchor} className={isOption ? 'field field-option' : 'field'} data-only={only}>
      <a className="field-name" href={`#${anchor}`}>
        {name}
      </a>{' '}
      <span className="field-type">{type}</span>{' '}
      {!isOption && <span className={`field-${presence}`}>{say(presence)}</span>}
      <DeprecatedLabel isShown={deprecated} />
      <Parts parts={about} />
      {children.length > 0 && (
        <details className="fold">
          <summary>{say('Child Properties')}</summary>
          <Parts parts={children} />
        </details>
      )}
    </li>
  );
}

function AllowedValues({ label, form, values }: Values): ReactNode {
  const inLine = values.map(({ value }, index) => (
    <Fragment key={index}>
      {' '}
      <code>{value}</code>
    </Fragment>
  ));
  if (form === 'inline')
    return (
      <p className="field-facts">
        {label}
        {inLine}
      </p>
    );
  return (
    <details className="fold">
      <summary>{`${label} (${values.length})`}</summary>
      {form === 'folded' ? (
        <p className="field-facts">{inLine}</p>
      ) : (
        <ul className="field-values">
          {values.map(({ value, description }, index) => (
            <li key={index}>
              <code>{value}</code> <Prose html={description} />
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
