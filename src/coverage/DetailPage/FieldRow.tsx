import Translate from '@docusaurus/Translate';
import { Fragment, memo, type ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import type { Field } from '../../../core/coverage/fields';
import { supportOf } from '../../../core/coverage/provider';
import { supportWords } from '../words';
import styles from './styles.module.css';

interface Props {
  field: Field;
  columns: Match[];
  href: string | undefined;
  count: number;
  isRequired: boolean;
}

export const FieldRow = memo(function FieldRow({
  field,
  columns,
  href,
  count,
  isRequired,
}: Props): ReactNode {
  // On a phone, a long name breaks after a dot.
  const name = (field.label ?? field.name).split(/(?<=\.)/).map((part, position) => (
    <Fragment key={position}>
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
        const support = supportOf(provider, field);
        return (
          <td key={position} data-support={support}>
            {supportWords[support]}
          </td>
        );
      })}
    </tr>
  );
});
