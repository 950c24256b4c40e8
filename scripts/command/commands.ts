/** The module of each command that a portal has as an npm script. Loading one runs it. */
export const portalCommands: Record<string, () => Promise<unknown>> = {
  start: () => import('../start'),
  test: () => import('../checkContent'),
  dev: () => import('../dev'),
  build: () => import('../buildSite'),
  serve: () => import('../serve'),
  simulator: () => import('../simulator'),
  mock: () => import('../mock'),
  'api:check': () => import('../apiCheck'),
  'api:diff': () => import('../apiDiff'),
  'api:update': () => import('../apiUpdate'),
  'preview:api': () => import('../previewApi'),
  providers: () => import('../providers'),
  'webhook:send': () => import('../webhookSend'),
  'docs:version': () => import('../docsVersion'),
  routes: () => import('../routes'),
  'search:publish': () => import('../searchPublish'),
};

/** A portal's npm scripts, each of which gives its own name to the file `runner`. */
export const scriptsFor = (runner: string): Record<string, string> =>
  Object.fromEntries(Object.keys(portalCommands).map((name) => [name, `node ${runner} ${name}`]));
