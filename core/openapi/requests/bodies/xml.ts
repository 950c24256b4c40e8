import { isObject } from '../../contract/json';
import type { Xml } from '../../contract/types';
import { asText } from '../styles';
import type { SchemaView } from './SchemaView';

type Attribute = [name: string, value: string];

type XmlNode =
  | { kind: 'attributes'; attributes: Attribute[] }
  | { kind: 'text'; markup: string }
  | { kind: 'element'; name: string; attributes: Attribute[]; children: XmlNode[] };

const nil: Attribute[] = [
  ['xmlns:xsi', 'http://www.w3.org/2001/XMLSchema-instance'],
  ['xsi:nil', 'true'],
];

/** A value as an XML document, by the `xml` objects of its schema. */
export function toXml(value: unknown, schema: SchemaView): string {
  const root = schema.narrowedTo(value);
  // A document has one root, even where its schema is a list.
  const nodes = nodesOf(value, root, root.name ?? 'root', 'element');
  return nodes.map((node) => write(node, '')).join('');
}

function nodesOf(
  value: unknown,
  stated: SchemaView,
  inferredName: string,
  forcedType?: Xml['nodeType'],
): XmlNode[] {
  const schema = stated.narrowedTo(value);
  const { xml } = schema;
  const localName = xml.name ?? componentName(schema, value) ?? inferredName;
  const name = [xml.prefix, localName].flatMap((part) => (part ? validName(part) : [])).join(':');
  const namespace: Attribute[] = xml.namespace
    ? [[xml.prefix ? `xmlns:${validName(xml.prefix)}` : 'xmlns', xml.namespace]]
    : [];

  switch (forcedType ?? nodeTypeOf(xml, value)) {
    case 'attribute': {
      const own: Attribute[] = [...(xml.prefix ? namespace : []), [name, asText(value)]];
      return value === null ? [] : [{ kind: 'attributes', attributes: own }];
    }
    case 'text':
      return [textNode(value)];
    case 'cdata': {
      const text = asText(value).replaceAll(']]>', ']]]]><![CDATA[>');
      return [{ kind: 'text', markup: `<![CDATA[${text}]]>` }];
    }
    case 'none':
      return contentsOf(value, schema, inferredName);
    default: {
      // Before 3.2, the items of a wrapped list took the name of its wrapper.
      const itemName = xml.nodeType ? inferredName : localName;
      const inner = value === null ? [] : contentsOf(value, schema, itemName);
      const attributes = [
        ...namespace,
        ...(value === null ? nil : []),
        ...inner.flatMap((node) => (node.kind === 'attributes' ? node.attributes : [])),
      ];
      const children = inner.filter((node) => node.kind !== 'attributes');
      return [{ kind: 'element', name, attributes: [...new Map(attributes)], children }];
    }
  }
}

/** From 3.2 on, a $ref makes no node of its own, so the component gives its name. */
function componentName(schema: SchemaView, value: unknown): string | undefined {
  const isOlder = /^3\.[01]\b/.test(schema.contract.document.openapi);
  return isOlder || Array.isArray(value) ? undefined : schema.name;
}

function nodeTypeOf({ nodeType, attribute, wrapped }: Xml, value: unknown): Xml['nodeType'] {
  if (nodeType) return nodeType;
  if (attribute) return 'attribute';
  return Array.isArray(value) && !wrapped ? 'none' : 'element';
}

function contentsOf(value: unknown, schema: SchemaView, itemName: string): XmlNode[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) => nodesOf(item, schema.item(index), itemName));
  if (!isObject(value)) return [textNode(value)];
  return Object.entries(value).flatMap(([key, item]) => nodesOf(item, schema.property(key), key));
}

const textNode = (value: unknown): XmlNode => ({
  kind: 'text',
  markup: escape(asText(value), /[&<>\r]/g),
});

const validName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}_.:-]/gu, '_').replace(/^(?![\p{L}_])/u, '_');

const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

function escape(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => `&${entities[found] ?? `#${found.charCodeAt(0)}`};`);
}

/** `margin` is undefined among text, where added white space would change the content. */
function write(node: XmlNode, margin: string | undefined): string {
  if (node.kind !== 'element') return node.kind === 'text' ? node.markup : '';
  const { name, attributes, children } = node;
  const pairs = attributes.map(([key, value]) => ` ${key}="${escape(value, /[&<>"\t\n\r]/g)}"`);
  const start = `<${name}${pairs.join('')}`;
  if (children.length === 0) return `${start}/>`;
  if (margin === undefined || children.some(({ kind }) => kind === 'text'))
    return `${start}>${children.map((child) => write(child, undefined)).join('')}</${name}>`;
  const lines = children.map((child) => `\n${margin}  ${write(child, `${margin}  `)}`);
  return `${start}>${lines.join('')}\n${margin}</${name}>`;
}
