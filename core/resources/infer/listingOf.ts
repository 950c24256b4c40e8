import { resolve } from '../../openapi/contract/resolve';
import { schemaHolder } from '../../openapi/requests/listExamples';
import type { Absence, Figure, Listing, Mark, Neighbour } from '../types';
import { isId, loose, valuesAt } from '../values';
import { nounOf } from './findRecord';
import type { Input, Operation } from './Operation';
import { View } from './View';

const inputs = {
  size: /^(page)?(limit|size)$|^(perpage|count|max(results|items|records|count)?|top|take|first|itemsperpage|rows)$/,
  offset: /^(page)?offset$|^(skip|start(at|index|position)?)$/,
  page: /^page(number|num|no|index)?$/,
  after:
    /^(page|starting|start)?after(id|cursor)?$|^(page|next|nextpage|start|continuation|pagination)?(cursor|marker)$|^(page|next|nextpage|continuation|pagination)token$|^(sinceid|page|offset|continuation)$/,
  before: /^(page|ending)?before(id|cursor)?$/,
};
const shapesAnswer = /^(fields|expand|include|sort|order|q|query|search|format|view|select)$/;

const figures: Record<Figure, RegExp> = {
  pages: /^(totalpages|pagecount|pagestotal|pages|numpages|lastpage|numberofpages)$/,
  total:
    /^(odata)?total(count|items|elements|results|size|records|entries|rows)?$|^(itemstotal|itemcount|recordcount|odatacount)$/,
  count: /^(count|numberofelements|resultcount)$/,
  size: /^(limit|(page)?size|perpage|maxresults|itemsperpage)$/,
  offset: /^(offset|skip|start(at|index)?)$/,
  page: /^(page(number|num|no|index)?|currentpage|number)$/,
  hasNext: /^(has)?(more(available|results|items)?|next(page)?)$/,
  hasPrevious: /^hasprev(ious)?(page)?$/,
  isLast: /^(is)?last(page)?$/,
  isFirst: /^(is)?first(page)?$/,
  isEmpty: /^empty$/,
  firstId: /^firstid$/,
  lastId: /^lastid$/,
};
const neighbours: Record<Neighbour, RegExp> = {
  next: /^(odata)?next|^(end)?cursor$|^(after|marker|continuation(token)?|pagetoken)$/,
  previous: /^prev|^(before|startcursor)$/,
  first: /^first(page)?(ur[li]|link)?$/,
  last: /^last(page)?(ur[li]|link)?$/,
  self: /^self$/,
};

const named = (view: View): string =>
  loose(view.path.slice(view.path[0] === 'body' ? -1 : 1).join(''));

/** Query parameters and fields of the body, with those one level down, as in `page[size]`. */
function choicesOf(operation: Operation): View[] {
  return operation.inputs
    .filter((input) => input.in === 'query' || input.in === 'body')
    .flatMap(({ view }) => [view, ...(view.isScalar ? [] : view.fields.values())]);
}

function pagingOf(operation: Operation): Partial<Record<keyof typeof inputs, View>> {
  const choices = choicesOf(operation).filter(
    (view) => view.isScalar && !/^date/.test(view.keyword('format') ?? ''),
  );
  const find = (pattern: RegExp, fits: (view: View) => boolean): View | undefined =>
    choices.find((view) => pattern.test(named(view)) && fits(view));
  const counts = (view: View): boolean =>
    view.isNumber || /^\d+$/.test(String(view.keyword('default') ?? view.example));
  const isCursor = (view: View): boolean =>
    !view.is('boolean') &&
    (!counts(view) || /id$|(ing|page)(after|before)|cursor|marker/.test(named(view)));
  return {
    size: find(inputs.size, (view) => !view.is('boolean')),
    offset: find(inputs.offset, counts),
    page: find(inputs.page, counts),
    after: find(inputs.after, isCursor),
    before: find(inputs.before, isCursor),
  };
}

export function isPaged(operation: Operation): boolean {
  const { offset, page, after } = pagingOf(operation);
  return Boolean(offset ?? page ?? after);
}

/** Whether an input may filter by a field that no answer shows. A body may hold credentials. */
export const isFilterBySent = ({ in: place, name }: Input): boolean =>
  place === 'query' && !/secret|password|token|key/i.test(name);

/** How a list pages and filters, by the fields that answers show and that creates send. */
export function listingOf(operation: Operation, item: View, shown: View[], sent: View[]): Listing {
  const paging = pagingOf(operation);
  const { size, offset, page, after, before } = paging;
  const said = operation.inputs.find(({ view }) => view === size)?.description ?? '';
  const defaultSize = size?.keyword('default') ?? /default\D{0,20}(\d+)/i.exec(said)?.[1];
  const filters = choicesOf(operation)
    .filter((view) => !Object.values(paging).includes(view) && !shapesAnswer.test(named(view)))
    .flatMap((view) => {
      const isOpen = operation.inputs.some((input) => input.view === view && isFilterBySent(input));
      const field = filteredBy(view, isOpen ? [...shown, ...sent] : shown);
      return field ? [{ from: view.path, field }] : [];
    });
  return {
    size: size?.path,
    defaultSize: Number(defaultSize) || undefined,
    offset: offset?.path,
    page: page?.path,
    firstPage:
      page &&
      [page.keyword('default'), page.keyword('minimum')].find((one) => one !== undefined) === 0
        ? 0
        : 1,
    after: after?.path,
    before: before?.path,
    exampleCursors: [after, before]
      .flatMap((view) => [view?.example, view?.keyword('example'), view?.keyword('default')])
      .filter(isId),
    // Also where the example's records would push a new one off the first page.
    isNewestFirst:
      Boolean(after && before) ||
      2 * valuesAt(operation.answer?.example, item.path).length >= Number(defaultSize) ||
      undefined,
    filters,
    marks: [...bodyMarks(operation, item), ...headerMarks(operation)],
  };
}

function filteredBy(input: View, records: View[]): (string | number)[] | undefined {
  const isNested = input.path.length > 2;
  if (isNested && !/^(filters?|where|options)$/.test(String(input.path[1]))) return undefined;
  const name = input.key.replace(/^filter[[._]|\[?\]$/g, '');
  const names = [name, ...(input.is('array') ? [nounOf(name)] : [])];
  for (const record of records) {
    const holders = [record, ...[record.field('attributes') ?? []].flat()];
    const field = holders.flatMap((holder) => names.map((one) => holder.field(one))).find(Boolean);
    const reference = /id$/i.test(name) ? record.field(name.slice(0, -2))?.field('id') : undefined;
    const found = field ?? reference;
    if (found) return found.path.slice(record.path.length);
  }
}

function bodyMarks({ answer }: Operation, item: View): Mark[] {
  const marks: Mark[] = [];
  const visit = (holder: View, link?: { to: Neighbour; none: Absence }): void => {
    for (const [name, view] of holder.fields) {
      if (String(view.path) === String(item.path.slice(0, item.path.lastIndexOf(0)))) continue;
      const path = ['body', ...view.path];
      const key = loose(name);
      const figure = link ? undefined : figureOf(key, view);
      const to = keyFor(neighbours, key);
      const value = view.is('null')
        ? null
        : !holder.required.includes(name)
          ? undefined
          : view.isNumber
            ? 0
            : '';
      const own = link ?? (to && { to, none: { path, value } });
      if (view.is('object') && view.path.length < 5)
        visit(view, own && (link || value !== '') ? own : undefined);
      else if (figure) marks.push({ path, figure, isText: view.is('string') || undefined });
      else if (
        own &&
        !view.is('boolean', 'array', 'object') &&
        (!link || /href|ur[li]|link|path|offset|after|cursor|token|page/.test(key))
      )
        marks.push({ path, ...own, as: formOf(view, own.to) });
    }
  };
  if (answer) visit(answer);
  // A lone `count` is the total. Beside one, it counts the page.
  const hasTotal = marks.some((mark) => 'figure' in mark && mark.figure === 'total');
  return marks
    .filter(
      (mark) =>
        !('to' in mark) || /^(next|previous)$/.test(mark.to) || /^(url|path)$/.test(mark.as),
    )
    .map((mark) =>
      'figure' in mark && mark.path.at(-1) === 'count' && !hasTotal
        ? { ...mark, figure: 'total' }
        : mark,
    );
}

function figureOf(key: string, view: View): Figure | undefined {
  const fitting = (Object.keys(figures) as Figure[]).filter((figure) => figures[figure].test(key));
  return fitting.find((figure) =>
    /^(has|is)/.test(figure)
      ? view.is('boolean')
      : /Id$/.test(figure)
        ? view.is('string')
        : view.isNumber || /^\d+$/.test(String(view.example)),
  );
}

const keyFor = <Key extends string>(patterns: Record<Key, RegExp>, name: string): Key | undefined =>
  (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(name));

function formOf(view: View, to: Neighbour): 'url' | 'path' | 'number' | 'text' {
  if (view.isNumber) return 'number';
  const example = String(view.example);
  if (example.startsWith('/') || view.key === 'path') return 'path';
  const isUrl = /^ur[il]/.test(view.keyword('format') ?? '') || /^https?:/.test(example);
  return isUrl || to === 'self' || /href|ur[li]|link|pages/i.test(view.path.join())
    ? 'url'
    : 'text';
}

function headerMarks({ success, contract }: Operation): Mark[] {
  return Object.entries(success?.headers ?? {}).flatMap(([name, header]): Mark[] => {
    const path = ['headers', name.toLowerCase()];
    const key = loose(name.replace(/^x-(pagination-)?/i, ''));
    const figure = keyFor(figures, key);
    const to = keyFor(neighbours, key);
    const { schema = {}, example } = schemaHolder(resolve(contract, header));
    if (key === 'link') return [{ path, isLinkHeader: true }];
    if (to)
      return [
        {
          path,
          to,
          as: formOf(new View(contract, [schema], example), to),
          none: { path, value: '' },
        },
      ];
    return figure ? [{ path, figure }] : [];
  });
}
