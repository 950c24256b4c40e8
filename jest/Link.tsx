// Docusaurus supplies this module through a bundler alias, which Jest does not have.
export default function Link({ to, href, ...props }) {
  return <a href={to ?? href} {...props} />;
}
