export { validatorFor } from './fixtures/validatorFor';
