import { kebab } from '../openapi/contract/anchors';

const word = /(^|-)(pass|pwd|pin|cvv2?|cvc2?|otp|jwt|cookie|credentials?|assertion)$/;
const ending =
  /(password|passwd|passphrase|passcode|secret|token|(pin|security)-?code|(api|access|secret|private|auth|app|client|consumer|license|master|session|signing|encryption|subscription)-?key)s?$/;

/** Elsewhere these name ordinary data, such as a card's authorization or the key of a setting. */
const inHeader = /(^|-)(key|signature|auth|authorization|session(-id)?)$/;
const inQuery = /^(key|signature|sig|auth)$/;

const qualifier = /-(confirm|confirmation|again|value|hash|pem|base64|\d+)$/;

/** These mark a place in a list or a repeated request, and open nothing. */
const harmless =
  /(page|paging|pagination|next|prev|previous|continuation|cursor|sync|idempotency|idempotence|sort|partition)-?(token|key)$|-tokens$/;

/** Whether a field's name says that it holds a credential. */
export function isSecretName(name: string, place = 'body'): boolean {
  const words = kebab(name).replace(qualifier, '');
  if (harmless.test(words)) return false;
  const isKey =
    place === 'header' ? inHeader.test(words) : place === 'query' && inQuery.test(words);
  return isKey || place === 'cookie' || word.test(words) || ending.test(words);
}
