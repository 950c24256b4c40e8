// Pages and blocks are made with the site's settings, which the bundler's cache cannot see.
module.exports = function dependOnSettings(source) {
  this.addDependency(this.settingsFile);
  if (this.isFaulty(this.resourcePath)) this.cacheable(false);
  return source;
};
