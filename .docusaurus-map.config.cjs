const c = require('./lib/plugins/portal/index.cjs').definePortal(__dirname);
c.plugins.push(() => ({
  name: 'map',
  configureWebpack: (x, s) => (s ? {} : { devtool: 'hidden-source-map' }),
}));
module.exports = c;
