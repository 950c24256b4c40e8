// The bundler can only load JavaScript loaders.
require('tsx/cjs');
module.exports = require('./blockLoader.ts').blockLoader;
