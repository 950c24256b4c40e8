import { Fragment, type ReactNode } from 'react';
import type { Field, Shape } from '../../../core/openapi/schema/shape';
import { Description } from './Description';
import { typeLabel } from '../../../core/openapi/reference/typeLabel';
import { Facts, Values } from './Values';

/** An array is shown through its items: the same row, with their limits and fields. */
function throughItems(shape: Shape): Shape[] {
  return [shape, ...(shape.items ? throughItems(shape.items) : [])];
}

function hasMembers(shape: Shape): boolean {
  return throughItems(shape).some(({ fields, choices }) => fields.length + choices.length > 0);
}

export function FieldList({ fields }: { fields: Field[] }): ReactNode {
  if (fields.length === 0) return null;
  const requiredFirst = fields.toSorted((a, b) => Number(b.required) - Number(a.required));
  return (
    <ul className="fields">
      {requiredFirst.map(({ name, anchor, required, shape }) => (
        <Row key={anchor} className="field" name={name} anchor={anchor} shape={shape}>
          <span className={required ? 'field-required' : 'field-optional'}>
            {required ? 'required' : 'optional'}
          </span>
        </Row>
      ))}
    </ul>
  );
}

interface RowProps {
  className: string;
  name: string;
  anchor: string;
  shape: Shape;
  children?: ReactNode;
}

function Row({ className, name, anchor, shape, children }: RowProps): ReactNode {
  return (
    <li id={anchor} className={className}>
      <a className="field-name" href={`#${anchor}`}>
        {name}
      </a>{' '}
      <span className="field-type">{typeLabel(shape)}</span> {children}
      {shape.deprecated && (
        <>
          {' '}
          <span className="label label-warn">deprecated</span>
        </>
      )}
      <Description text={throughItems(shape).find(({ description }) => description)?.description} />
      <Limits shape={shape} />
      {hasMembers(shape) && (
        <details className="fold">
          <summary>Child Properties</summary>
          <Members shape={shape} />
        </details>
      )}
    </li>
  );
}

function Limits({ shape }: { shape: Shape }): ReactNode {
  const shapes = throughItems(shape);
  const sameAs = shapes.find((inner) => inner.sameAs)?.sameAs;
  return (
    <>
      <Facts facts={shapes.flatMap(({ facts }) => facts)} />
      <Values values={shapes.find(({ values }) => values)?.values} />
      {sameAs && (
        <p className="field-facts">
          Same as <a href={`#${sameAs.anchor}`}>{sameAs.label}</a>
        </p>
      )}
    </>
  );
}

function Members({ shape }: { shape: Shape }): ReactNode {
  return throughItems(shape).map(({ fields, choices }, level) => (
    <Fragment key={level}>
      <FieldList fields={fields} />
      {choices.map(({ heading, options }, index) => (
        <Fragment key={index}>
          <p className="choice-heading">{heading}</p>
          <ul className="fields">
            {options.map(({ label, anchor, shape: option }) => (
              <Row
                key={anchor}
                className="field field-option"
                name={label}
                anchor={anchor}
                shape={option}
              />
            ))}
          </ul>
        </Fragment>
      ))}
    </Fragment>
  ));
}

/** A whole body or named schema: its first level stands open. */
export function Root({ shape }: { shape: Shape }): ReactNode {
  const label = typeLabel(shape);
  return (
    <>
      {(label !== 'object' || !hasMembers(shape)) && <p className="field-type">{label}</p>}
      <Limits shape={shape} />
      <Members shape={shape} />
    </>
  );
}
