const list = (value) => (value ? String(value).split(',') : []);

/** A search over one collection, with Typesense's answer shapes and errors but naive ranking. */
export function searchCollection({ schema, documents }, parameters) {
  const { q, group_by: groupBy, filter_by: filterBy = '' } = parameters;
  const [perPage, page] = [Number(parameters.per_page ?? 10), Number(parameters.page ?? 1)];
  const fields = list(parameters.query_by);
  const declared = (name) => schema.fields.find((field) => field.name === name);
  const filters = filterBy
    .split('&&')
    .filter(Boolean)
    .map((filter) => {
      const [, field, values] = /^\s*([\w.]+):=\[?(.*?)\]?\s*$/.exec(filter);
      return { field, values: list(values.replaceAll('`', '')) };
    });
  const unknown = [...fields, ...filters.map(({ field }) => field)].find((name) => !declared(name));
  const weights = parameters.query_by_weights
    ? list(parameters.query_by_weights)
    : fields.map(() => 1);
  if (q === undefined) return [400, { message: 'Parameter `q` is required.' }];
  if (unknown)
    return [404, { message: `Could not find a field named \`${unknown}\` in the schema.` }];
  if (weights.length !== fields.length)
    return [400, { message: 'Weights do not match `query_by`.' }];
  if (perPage > 250) return [422, { message: 'Only upto 250 hits can be fetched per page.' }];
  if ([...list(groupBy), ...list(parameters.facet_by)].some((name) => !declared(name)?.facet)) {
    return [400, { message: 'The field should be a facet field.' }];
  }

  const token = new RegExp(
    `[^\\s${schema.token_separators.map((mark) => `\\${mark}`).join('')}]+`,
    'g',
  );
  const plain = (word) => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  // A dash at the start of a token excludes it, and a separator starts a token as a space does.
  const separator = `[\\s${schema.token_separators.map((mark) => `\\${mark}`).join('')}]`;
  const negated = new RegExp(`(?<=^|${separator})-(${token.source})`, 'g');
  const banned = [...q.matchAll(negated)].map(([, word]) => plain(word));
  const words = (q.replace(negated, ' ').match(token) ?? []).map(plain).filter(Boolean);
  const isBanned = (document) =>
    fields.some((field) =>
      document[field]?.match(token)?.some((text) => banned.includes(plain(text))),
    );
  const wordOf = (text) =>
    words.find((word, at) =>
      at === words.length - 1 ? plain(text).startsWith(word) : plain(text) === word,
    );

  const hits = [...documents.values()]
    .filter((document) =>
      filters.every(({ field, values }) =>
        [document[field]].flat().some((value) => values.includes(value)),
      ),
    )
    .flatMap((document) => {
      const [highlight, matched] = [{}, new Set()];
      let score = 0;
      fields.forEach((field, at) => {
        const tokens = (document[field]?.match(token) ?? []).filter(wordOf);
        if (tokens.length === 0) return;
        tokens.forEach((text) => matched.add(wordOf(text)));
        score = Math.max(score, new Set(tokens.map(wordOf)).size * 100 + Number(weights[at]));
        // Stored text is copied raw around the tags.
        const snippet = document[field].replace(token, (text) => {
          const word = wordOf(text);
          // A prefix marks only its own letters.
          const end = word === plain(text) ? text.length : word?.length;
          return word ? `<mark>${text.slice(0, end)}</mark>${text.slice(end)}` : text;
        });
        const isFull = list(parameters.highlight_full_fields).includes(field);
        highlight[field] = { snippet, matched_tokens: tokens, ...(isFull && { value: snippet }) };
      });
      // A query of punctuation alone has no word, and so matches everything, as `*` does.
      if (isBanned(document) || !words.every((word) => matched.has(word))) return [];
      const highlights = Object.entries(highlight).map(([field, value]) => ({ field, ...value }));
      return [{ document, highlight, highlights, text_match: score }];
    })
    .sort(
      (a, b) => b.text_match - a.text_match || b.document.item_priority - a.document.item_priority,
    );

  const [included, excluded] = [list(parameters.include_fields), list(parameters.exclude_fields)];
  const isShown = ([field]) =>
    (included.length === 0 || included.includes(field)) && !excluded.includes(field);
  const shown = (hit) => ({
    ...hit,
    document: Object.fromEntries(Object.entries(hit.document).filter(isShown)),
  });
  const onPage = (all) => all.slice((page - 1) * perPage, page * perPage);
  const answer = {
    facet_counts: [],
    out_of: documents.size,
    page,
    request_params: { q, per_page: perPage },
    search_time_ms: 1,
  };
  if (!groupBy) return [200, { ...answer, found: hits.length, hits: onPage(hits).map(shown) }];

  const keys = [...new Set(hits.map(({ document }) => document[groupBy]))];
  const groups = onPage(keys).map((key) => {
    const members = hits.filter(({ document }) => document[groupBy] === key);
    return {
      group_key: [key],
      found: members.length,
      hits: members.slice(0, parameters.group_limit ?? 3).map(shown),
    };
  });
  return [200, { ...answer, found: keys.length, found_docs: hits.length, grouped_hits: groups }];
}
