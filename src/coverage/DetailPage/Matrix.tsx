import Translate, { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import { categories, type Field } from '../../../core/coverage/fields';
import { plural } from '../../../core/coverage/plural';
import { hasData } from '../../../core/coverage/provider';
import { Logo } from '../Results/Logo';
import { Verdict } from '../Results/Standing';
import type { Summary } from '../../../core/coverage/summarise';
import { FieldRow } from './FieldRow';
import styles from './styles.module.css';
import { useAfterPaint } from './useAfterPaint';
import { useUncoveredHead } from './useUncoveredHead';
import { widestWord } from './widestWord';

interface Props {
  /** Names the category and page. Another part is read from its start. */
  part: string;
  columns: Match[];
  shown: Field[];
  required: Field[];
  summary: Summary;
  links: (string | undefined)[];
}

/** More than a screen holds. They answer a filter at once, and the others a frame or two later. */
const firstRows = 20;

// Columns are keyed by position: a filter then rewrites cells instead of replacing them all.
export function Matrix({ part, columns, shown, required, summary, links }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useUncoveredHead(box);
  const word = widestWord(columns.map(({ provider }) => provider.name));
  const drawnPart = useRef(part);
  useLayoutEffect(() => {
    if (drawnPart.current !== part) box.current?.scrollTo(0, 0);
    drawnPart.current = part;
  }, [part]);
  const laterColumns = useAfterPaint(columns);
  const drawn = shown.slice(0, Math.max(firstRows, useAfterPaint(shown.length)));
  const groups = categories
    .map((category) => ({ ...category, rows: drawn.filter((one) => one.category === category.id) }))
    .filter(({ rows }) => rows.length > 0);

  return (
    <div
      ref={box}
      className={clsx('table-scroll', styles.matrix)}
      role="region"
      aria-label={translate({ message: 'Coverage matrix' })}
      tabIndex={0}
      data-keeps-place=""
    >
      <table style={{ '--columns': columns.length, '--word': word } as CSSProperties}>
        <caption className="visually-hidden">
          <Translate>Data fields supported by each provider</Translate>
        </caption>
        <thead>
          <tr>
            <th scope="col">
              <Translate>Field</Translate>
            </th>
            <th scope="col">
              <Translate>Supported by</Translate>
            </th>
            {columns.map((match, position) => (
              <th key={position} scope="col">
                <Logo provider={match.provider} /> <span>{match.provider.name}</span>{' '}
                <small>
                  {hasData(match.provider)
                    ? `${match.provider.analysis.stats.percentFieldsSupported}%`
                    : translate({ message: 'No data yet' })}
                </small>{' '}
                {required.length > 0 && hasData(match.provider) && <Verdict {...match} />}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map(({ id, label, rows }) => (
          <tbody key={id} data-search="off">
            <tr className={styles.category}>
              <th scope="rowgroup" colSpan={columns.length + 2}>
                <span>
                  {label} <small>{plural(summary.byCategory[id], 'provider')}</small>
                </span>
              </th>
            </tr>
            {rows.map((field) => (
              <FieldRow
                key={field.id}
                field={field}
                columns={drawn.indexOf(field) < firstRows ? columns : laterColumns}
                href={links[field.index]}
                count={summary.byField[field.index] ?? 0}
                isRequired={required.includes(field)}
              />
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
