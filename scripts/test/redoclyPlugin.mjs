/**
 * Tells Redocly that `x-sdk` and `x-documented-schemas` are lists of schemas. Pages show those
 * schemas although no operation refers to them, so `no-unused-components` would otherwise report
 * them in a bundled contract.
 */
export default function schemaListsPlugin() {
  const schemaList = { name: 'SchemaList', properties: {}, items: 'Schema' };
  return {
    id: 'schema-lists',
    typeExtension: {
      oas3: (types) => ({
        ...types,
        Root: {
          ...types.Root,
          properties: {
            ...types.Root.properties,
            'x-sdk': schemaList,
            'x-documented-schemas': schemaList,
          },
        },
      }),
    },
  };
}
