// Docusaurus supplies this module through a bundler alias, which Jest does not have.
export const translate = ({ message }, values = {}) =>
  message.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export default function Translate({ children }) {
  return children;
}
