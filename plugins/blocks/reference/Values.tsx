import { Fragment, type ReactNode } from 'react';
import type { AllowedValue } from '../../../core/openapi/schema/allowedValues';
import { showValue, type Fact } from '../../../core/openapi/schema/describeLimits';
import { Description } from './Description';

const mostInline = 12;

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  if (facts.length === 0) return null;
  return (
    <p className="field-facts">
      {facts.map(([label, value], index) => (
        <Fragment key={index}>
          {`${index > 0 ? ' · ' : ''}${label} `}
          <code>{value}</code>
        </Fragment>
      ))}
    </p>
  );
}

export function Values({ values }: { values: AllowedValue[] | undefined }): ReactNode {
  if (!values?.length) return null;
  const isDescribed = values.length > 1 && values.some(({ description }) => description);
  const inline = values.map(({ value }, index) => (
    <Fragment key={index}>
      {' '}
      <code>{showValue(value)}</code>
    </Fragment>
  ));
  if (!isDescribed && values.length <= mostInline) {
    return (
      <p className="field-facts">
        {values.length === 1 ? 'Always' : 'Allowed values'}
        {inline}
      </p>
    );
  }
  return (
    <details className="fold">
      <summary>{`Allowed values (${values.length})`}</summary>
      {isDescribed ? (
        <ul className="field-values">
          {values.map(({ value, description }, index) => (
            <li key={index}>
              <code>{showValue(value)}</code> <Description text={description} />
            </li>
          ))}
        </ul>
      ) : (
        <p className="field-facts">{inline}</p>
      )}
    </details>
  );
}
