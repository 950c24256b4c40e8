export { NotFound as default } from '@site/src/notFound/NotFound';
