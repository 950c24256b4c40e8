import { exampleText } from './exampleText';
import { operation } from './fixtures/operations';

function shown(type, schema, value, more) {
  const [contract] = operation({}, more);
  return exampleText(contract, [type, { schema }], { value });
}

describe('XML', () => {
  const xml = (properties, value) =>
    shown('application/xml', { xml: { name: 'doc' }, properties }, value).text.replace(/\n */g, '');
  const animals = (own, item) => ({ animals: { type: 'array', xml: own, items: { xml: item } } });
  const two = { animals: ['cat', 'dog'] };

  test.each([
    ['a list', animals(), two, '<doc><animals>cat</animals><animals>dog</animals></doc>'],
    [
      'a wrapped list',
      animals({ name: 'pets', wrapped: true }, { name: 'pet' }),
      two,
      '<doc><pets><pet>cat</pet><pet>dog</pet></pets></doc>',
    ],
    [
      'an attribute and a namespace',
      { id: { xml: { attribute: true } }, name: { xml: { prefix: 's', namespace: 'urn:s' } } },
      { id: 'a"b', name: '<&>' },
      '<doc id="a&quot;b"><s:name xmlns:s="urn:s">&lt;&amp;&gt;</s:name></doc>',
    ],
    [
      'text and CDATA',
      { a: { xml: { nodeType: 'text' } }, b: { xml: { nodeType: 'cdata' } } },
      { a: 'x', b: ']]>' },
      '<doc>x<![CDATA[]]]]><![CDATA[>]]></doc>',
    ],
    [
      'null',
      { id: { xml: { nodeType: 'attribute' } } },
      { id: null, gone: null },
      '<doc><gone xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:nil="true"/></doc>',
    ],
  ])('%s', (_name, properties, value, expected) => expect(xml(properties, value)).toBe(expected));

  test('a component names the root, and a string of markup stays as it is', () => {
    const more = { components: { schemas: { Pet: { type: 'object' } } } };
    const schema = { $ref: '#/components/schemas/Pet' };
    expect(shown('text/xml', schema, { a: 1 }, more).text).toBe('<Pet>\n  <a>1</a>\n</Pet>');
    expect(shown('text/xml', schema, '<b/>', more)).toEqual({ text: '<b/>', grammar: 'markup' });
  });
});

test('a large integer keeps its digits', () => {
  expect(shown('application/json', {}, 9007199254740993n).text).toBe('9007199254740993');
});

test('raw bytes have no text', () => {
  expect(shown('application/pdf', { type: 'string', format: 'binary' }, 'string')).toBeUndefined();
});
