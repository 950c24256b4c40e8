export { Layout as default } from '@site/src/shell/Layout';
