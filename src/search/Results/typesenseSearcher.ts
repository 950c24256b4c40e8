import { currentVersion } from '../../../core/products/scope';
import { longestQuery, mostHits, type Hit, type Marked } from '../../../core/search/answer';
import {
  levels,
  plainQuery,
  searchParameters,
  splitMarks,
  typesenseTimeout,
  unescapeText,
  type TypesenseDocument,
  type TypesenseSettings,
} from '../../../core/search/typesense';
import { namesIn, squash } from '../../../core/search/words';
import type { Finder, Found } from '../useSearch';

interface TypesenseHit {
  document: TypesenseDocument;
  highlight?: Record<string, { snippet?: string; value?: string } | undefined>;
}

interface TypesenseAnswer {
  hits?: TypesenseHit[];
  grouped_hits?: { hits: TypesenseHit[] }[];
}

export function typesenseSearcher(settings: TypesenseSettings, scope: string): Finder {
  const { url, collection, searchKey } = settings;
  return async (query, signal) => {
    const q = plainQuery(query.slice(0, longestQuery));
    if (!q) return foundOf([], '');
    const parameters = new URLSearchParams({
      q,
      ...searchParameters,
      group_limit: String(searchParameters.group_limit),
      filter_by: `scopes:=\`${scope}\``,
      highlight_full_fields: 'title,route',
      highlight_affix_num_tokens: '10',
      exclude_fields: 'keywords',
      per_page: String(mostHits),
    });
    // AbortSignal.any() is newer than the oldest browsers that the site supports.
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), typesenseTimeout);
    signal.addEventListener('abort', () => request.abort());
    try {
      const response = await fetch(
        `${url}/collections/${encodeURIComponent(collection)}/documents/search?${parameters}`,
        { headers: { 'x-typesense-api-key': searchKey }, signal: request.signal },
      );
      if (!response.ok) throw new Error(`Typesense answered ${response.status}.`);
      const answer: TypesenseAnswer = await response.json();
      const found = answer.grouped_hits?.flatMap(({ hits }) => hits) ?? answer.hits;
      if (!found) throw new Error('The answer is not one of Typesense.');
      return foundOf(withoutRepeats(found.map(toHit)), found[0]?.document.release ?? '');
    } finally {
      clearTimeout(timer);
    }
  };
}

/** The service keeps its words to itself, so only those of its hits are known. */
function foundOf(hits: Hit[], release: string): Found {
  const texts = hits.flatMap(({ title, route = [], snippet }) => [title, route, snippet]);
  const names = new Set(texts.flatMap((text) => namesIn(text.join(''))).map(squash));
  return { hits, release, isOnSite: (name) => names.has(squash(name)) };
}

function toHit({ document, highlight = {} }: TypesenseHit): Hit {
  const marked = (field: string, plain: string): Marked =>
    splitMarks(highlight[field]?.value ?? highlight[field]?.snippet ?? plain);
  const filled = levels.filter((level) => document[level]);
  const headings = filled.map((level) => unescapeText(document[level] ?? ''));
  const last = filled.at(-1) ?? 'hierarchy.lvl0';
  // Only the path and anchor of the address are used, so a hit can never lead to another site.
  const address = new URL(document.url, 'https://docs.example.com');
  return {
    kind: document.type,
    product: document.product ?? null,
    version: document.version_name ?? currentVersion,
    path: (document.path ?? address.pathname).replace(/^[/\\\s]*/, '/'),
    ownPath: document.own_path?.replace(/^[/\\\s]*/, '/'),
    anchor: document.anchor ?? address.hash.slice(1),
    pageTitle: headings[0] ?? '',
    trail: headings.slice(1, -1),
    title: marked(highlight.title ? 'title' : last, document[last] ?? ''),
    route: document.route ? marked('route', document.route) : undefined,
    snippet: marked('content', (document.content ?? '').slice(0, 300)),
    platforms: document.platforms,
  };
}

/** The tabs of one section share its anchor. */
function withoutRepeats(hits: Hit[]): Hit[] {
  return hits.filter(
    (hit) => hits.find(({ path, anchor }) => path === hit.path && anchor === hit.anchor) === hit,
  );
}
