import Translate, { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import {
  useLayoutEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type FocusEvent,
  type ReactNode,
} from 'react';
import type { Match } from '../../../core/coverage/applyView';
import { byCategory, type Field } from '../../../core/coverage/fields';
import { hasData } from '../../../core/coverage/provider';
import { Day } from '../Results/Day';
import { Logo } from '../Results/Logo';
import { ProviderLink } from '../Results/ProviderLink';
import { noData, Unknowns, Verdict } from '../Results/Standing';
import { firstRows, useAfterPaint } from '../useAfterPaint';
import { useCoverage } from '../useCoverage';
import { counted, wordsOf } from '../words';
import { FieldRow } from './FieldRow';
import styles from './styles.module.css';
import { useUncoveredHead } from './useUncoveredHead';
import { widestWord } from './widestWord';

interface Props {
  /** Names the category and page. Another part is read from its start. */
  part: string;
  columns: Match[];
  shown: Field[];
  required: Field[];
  links: (string | undefined)[];
}

export const providersPerPage = 16;

/** In em. A word of about twelve letters. */
const longWord = 7.5;

// Columns are keyed by position: a filter then rewrites cells instead of replacing them all.
export function Matrix({ part, columns, shown, required, links }: Props): ReactNode {
  const { catalog, summary, providers } = useCoverage();
  const box = useRef<HTMLDivElement>(null);
  useUncoveredHead(box);
  // Full pages share one width unless a name is very long, as a new one lays out every cell again.
  const usualWord = useMemo(
    () =>
      widestWord(
        providers.map(({ name }) => name),
        longWord,
      ),
    [providers],
  );
  const word = Math.max(
    columns.length === providersPerPage ? usualWord : 0,
    widestWord(columns.map(({ provider }) => provider.name)),
  );
  const drawnPart = useRef(part);
  useLayoutEffect(() => {
    if (drawnPart.current !== part) box.current?.scrollTo(0, 0);
    drawnPart.current = part;
  }, [part]);

  // A browser does not scroll to a name of which a sliver shows.
  function revealColumn({ target, currentTarget }: FocusEvent): void {
    const column = target.closest('th')?.getBoundingClientRect();
    const start = currentTarget.querySelector('th')?.getBoundingClientRect().right ?? 0;
    if (!box.current || !column || !target.matches(':focus-visible')) return;
    const end = box.current.getBoundingClientRect().left + box.current.clientWidth;
    box.current.scrollLeft += Math.min(0, column.left - start) || Math.max(0, column.right - end);
  }

  const laterColumns = useAfterPaint(columns);
  const drawn = shown.slice(0, Math.max(firstRows, useAfterPaint(shown.length)));
  const groups = byCategory(catalog, drawn);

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
          {translate({ message: 'Data fields supported by each {provider}' }, wordsOf(catalog))}
        </caption>
        <thead data-search="off" onFocus={revealColumn}>
          <tr>
            <th scope="col">
              <Translate>Field</Translate>
            </th>
            <th scope="col">
              <Translate>Supported by</Translate>
            </th>
            {columns.map((match, position) => (
              <th key={position} scope="col">
                <Logo provider={match.provider} />{' '}
                <span>
                  <ProviderLink provider={match.provider} required={required} />
                </span>{' '}
                <small>
                  {hasData(match.provider)
                    ? `${match.provider.analysis.stats.percentFieldsSupported}%`
                    : noData}
                </small>{' '}
                <Unknowns provider={match.provider} />{' '}
                <small>
                  <Day date={match.provider.updatedAt} isShort />
                </small>{' '}
                {required.length > 0 && <Verdict match={match} />}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map(({ id, label, fields }) => (
          <tbody key={id} data-search="off">
            <tr className={styles.category}>
              <th scope="rowgroup" colSpan={columns.length + 2}>
                <span>
                  {label} <small>{counted(summary.byCategory[id] ?? 0, catalog)}</small>
                </span>
              </th>
            </tr>
            {fields.map((field) => (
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
