// Pages and blocks are made with the site's settings, which the bundler's cache cannot see.
module.exports = function dependOnSettings(source) {
  this.addDependency(this.settingsFile);
  return source;
};
