import { resolve } from '../contract/resolve';
import type {
  Body,
  Content,
  Contract,
  Header,
  MediaType,
  Parameter,
  Schema,
} from '../contract/types';
import { kindOf } from '../requests/mediaTypes';
import { compareBodyWriting } from './compareBodyWriting';
import { compareParameter } from './compareParameter';
import {
  breaksBoth,
  code,
  comparePresence,
  harmless,
  judge,
  pairBy,
  type Difference,
  type Finding,
} from './difference';
import type { Message } from './schema/SchemaComparer';
import { asOnTheWire, type PlacedParameter } from './wireParameters';

export function compareParameters(
  before: PlacedParameter[],
  after: PlacedParameter[],
  message: Message,
): Finding[] {
  const { kept, removed, added } = pairBy(
    asOnTheWire(message.schemas.before, before),
    asOnTheWire(message.schemas.after, after),
    // The name of a querystring parameter is not sent either.
    ({ in: place, name, position = place === 'querystring' ? 0 : undefined }) =>
      [place, position ?? (place === 'header' ? name.toLowerCase() : name)].join(' '),
  );
  const judged = (differences: Difference[]): Finding[] =>
    differences.map((difference) => judge(difference, message.flow, message.part));
  return [
    ...judged(removed.flatMap((old) => comparePresence(labelOf(old), old, undefined))),
    ...judged(added.flatMap((now) => comparePresence(labelOf(now), undefined, now))),
    ...kept.flatMap(([old, now]) => [
      ...judged(comparePresence(labelOf(now), old, now)),
      ...compareParameter([old, now], `the ${labelOf(now)}`, message),
    ]),
  ];
}

export function headersOf(contract: Contract, { headers = {} }: Body): Parameter[] {
  return Object.entries(headers).map(([name, header]) => ({
    ...resolve<Header>(contract, header),
    name,
    in: 'header',
  }));
}

export function compareContent(
  before: Content = {},
  after: Content = {},
  message: Message,
): Finding[] {
  const { flow, part, schemas } = message;
  const compare = (oldType: string, type: string): Finding[] => {
    const [old = {}, now = {}] = [before[oldType], after[type]];
    const writing = compareBodyWriting(
      { contract: schemas.before, type: oldType, media: old },
      { contract: schemas.after, type, media: now },
    );
    const place = { ...message, name: 'the body', isXml: kindOf(type) === 'xml' };
    return [
      ...writing.map((difference) => judge(difference, flow, part)),
      ...schemas.compare(wholeOf(old), wholeOf(now), place),
    ];
  };
  const findings = Object.keys(before).flatMap((type) => {
    // A range such as text/* takes what a client sent before, but may return what it cannot read.
    const successor = findType(after, type, flow === 'sent');
    return successor === undefined
      ? [judge(breaksBoth(`The media type ${code(type)} was removed.`), flow, part)]
      : compare(type, successor);
  });
  const added = Object.keys(after)
    .filter((type) => !findType(before, type, false))
    .flatMap((type) => {
      const range = findType(before, type, true);
      const finding = judge(harmless(`The media type ${code(type)} was added.`), flow, part);
      return [finding, ...(range === undefined ? [] : compare(range, type))];
    });
  return [...findings, ...added];
}

/** A stream is the list of its items. */
function wholeOf({ schema = true, itemSchema }: MediaType): Schema {
  return itemSchema === undefined ? schema : { allOf: [schema], type: 'array', items: itemSchema };
}

function findType(content: Content, type: string, orRange: boolean): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/\s|;\s*charset=[^;]*/g, '');
  const wanted = [plain(type), ...(orRange ? [plain(type).replace(/\/.*/, '/*'), '*/*'] : [])];
  return wanted.flatMap((one) => Object.keys(content).filter((key) => plain(key) === one))[0];
}

function labelOf({ in: place, name }: Parameter): string {
  return `${place === 'header' || place === 'cookie' ? place : `${place} parameter`} ${code(name)}`;
}
