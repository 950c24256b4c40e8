import { Fragment, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Rendered, TocItem } from '../block';
import { kebab } from '../../../core/openapi/contract/anchors';
import type { Entry } from '../../../core/openapi/contract/listEntries';
import type { Contract } from '../../../core/openapi/contract/types';
import { ShapeReader } from '../../../core/openapi/schema/ShapeReader';
import { Description } from './Description';
import { Root } from './Fields';
import { Heading, MethodLabel } from './labels';
import { renderEntry, titleOf } from './renderEntry';

/** Operations or events under their tags, in the order of the contract's tag list. */
export function renderReference(contract: Contract, entries: Entry[]): Rendered {
  const reader = new ShapeReader(contract);
  entries.forEach(({ anchor }) => reader.anchors.claim(anchor));
  const declared = contract.document.tags ?? [];
  const tags = new Set([...declared.map(({ name }) => name), ...entries.map(({ tag }) => tag)]);
  const toc: TocItem[] = [];
  const list = (id: string, level: number, label: ReactNode): void =>
    void toc.push({ id, level, value: renderToStaticMarkup(label) });

  const groups = [...tags].map((tag) => {
    const members = entries.filter((entry) => entry.tag === tag);
    if (members.length === 0) return null;
    const anchor = reader.anchors.claim(kebab(tag) || 'operations');
    list(anchor, 2, tag);
    for (const entry of members) {
      const method = entry.kind === 'operation' && <MethodLabel method={entry.method} />;
      list(
        entry.anchor,
        3,
        <>
          {titleOf(entry)} {method}
        </>,
      );
    }
    return (
      <Fragment key={anchor}>
        <div className="entry-group">
          <Heading as="h2" anchor={anchor}>
            {tag}
          </Heading>
          <Description text={declared.find(({ name }) => name === tag)?.description} />
        </div>
        {members.map((entry) => renderEntry(reader, entry))}
      </Fragment>
    );
  });
  return { element: [...groups, renderAppendix(reader)], toc };
}

/** Schemas that were nested too deep to show in place. Most contracts have none. */
export function renderAppendix(reader: ShapeReader): ReactNode {
  return reader.appendix().map(({ name, anchor, shape }) => (
    <section key={anchor} className="schema-fields">
      <Heading as="h3" anchor={anchor}>
        {name}
      </Heading>
      <Description text={shape.description} />
      <Root shape={shape} />
    </section>
  ));
}
