import Translate, { translate } from '@docusaurus/Translate';
import { Fragment, memo, type ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import type { Field } from '../../../core/coverage/fields';
import { hasData, supports } from '../../../core/coverage/provider';
import styles from './styles.module.css';

interface Props {
  field: Field;
  columns: Match[];
  href: string | undefined;
  count: number;
  isRequired: boolean;
}

const words = {
  yes: translate({ message: 'Yes' }),
  no: translate({ message: 'No' }),
  unknown: translate({ message: 'No data' }),
};

export const FieldRow = memo(function FieldRow({
  field,
  columns,
  href,
  count,
  isRequired,
}: Props): ReactNode {
  // On a phone, a long name breaks after a dot.
  const name = field.name.split(/(?<=\.)/).map((part, position) => (
    <Fragment key={part}>
      {position > 0 && <wbr />}
      {part}
    </Fragment>
  ));
  return (
    <tr className={isRequired ? styles.required : undefined}>
      <th scope="row">
        {/* A plain link: the router's would prefetch the whole reference. */}
        {href ? <a href={href}>{name}</a> : name}
        {isRequired && (
          <span className="label label-accent">
            {' '}
            <Translate>Required</Translate>
          </span>
        )}
      </th>
      <td className={styles.count}>{count}</td>
      {columns.map(({ provider }, position) => {
        const support = !hasData(provider) ? 'unknown' : supports(provider, field) ? 'yes' : 'no';
        return (
          <td key={position} data-support={support}>
            {words[support]}
          </td>
        );
      })}
    </tr>
  );
});
