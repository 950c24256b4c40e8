export { NotFound as default } from '@portal/src/notFound/NotFound';
