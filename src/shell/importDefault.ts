// Docusaurus's utils-common takes this one helper from tslib, and would bring every page all 3.6 kB.
export const __importDefault = (module: { __esModule?: boolean }): object =>
  module.__esModule ? module : { default: module };
