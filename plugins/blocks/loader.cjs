// The bundler loads only JavaScript loaders. index.ts puts the real one on the loader's context.
module.exports = function loadBlock() {
  this.addDependency(this.settingsFile);
  return this.blockModule(this);
};
