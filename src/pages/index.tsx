export { Home as default } from '@site/src/landing/Home';
