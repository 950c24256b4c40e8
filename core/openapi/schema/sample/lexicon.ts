import type { Subject } from './subject';

/** Values by the end of a name, or of "owner name". The first row that fits decides. */
type Lexicon<Value> = [ending: string, ...values: Value[]][];

const person =
  'customer|user|contact|person|individual|employee|member|owner|holder|cardholder|recipient|author|billing|shipping|representative|sender|caller|actor|verified|payer|payee';
const company = 'company|business|organi[sz]ation|merchant|employer|vendor|supplier|enterprise';

const texts: Lexicon<string> = [
  ['e?mail(_address)?(es|s)?|reply_to|b?cc|(email|broadcast) to', 'jordan.lee@example.com'],
  ['(email|broadcast) from|sender', 'support@example.com'],
  ['(first|given|fore)_?name(_[a-z]+)?', 'Jordan'],
  ['(last|family|sur|maiden)_?name(_[a-z]+)?', 'Lee'],
  ['user_?name|login|handle|owner|assignee|collaborator|author', 'jordan.lee'],
  [`full_name|(${person})[ _]name`, 'Jordan Lee'],
  [`(${company}|legal)[ _]name|${company}|doing_business_as`, 'Northwind Supplies'],
  ['(org|organi[sz]ation|workspace|tenant|subdomain|namespace)', 'northwind'],
  ['(statement_)?descriptor(_[a-z]+)?', 'NORTHWIND'],
  ['bank(_name)?|institution(_name)?', 'First Example Bank'],
  ['(file|attachment|document)[ _]?name|file', 'report.pdf'],
  ['domains?([ _]name)?|host_?(name)?', 'app.example.com'],
  ['(phone|mobile|fax|tel)(_number)?|phone number', '+12025550123'],
  [
    '(image|logo|avatar|icon|photo|thumbnail)s?_ur[il]|images|avatar|icon',
    'https://example.com/logo.png',
  ],
  [
    '(webhook|callback|notification|endpoint)[ _]ur[il]|endpoint|callback|webhook',
    'https://example.com/webhooks',
  ],
  ['(return|redirect|success)_ur[il]s?', 'https://example.com/done'],
  ['ur[il]s?|href|links?|website|homepage|web_address|origins?', 'https://example.com'],
  ['(address_)?line_?2|unit|suite|apartment', 'Suite 200'],
  ['ip(_address)?(es)?', '203.0.113.7'],
  ['line_?1|street(_address)?|address', '123 Main Street'],
  ['city|town|locality', 'Springfield'],
  ['address (state|region)|province', 'IL'],
  ['(postal|zip|post)(_?code)?', '62701'],
  ['countr(y|ies)(_code)?|nationality', 'US', 'USA'],
  ['currenc(y|ies)(_code)?', 'USD'],
  ['locales?', 'en-US'],
  ['lang(uage)?s?(_code)?', 'en'],
  ['time_?zone', 'America/Chicago'],
  ['colou?r', '#1a73e8'],
  ['(content|mime|media)_?type', 'application/pdf'],
  ['dob|birth_?(date|day)|date_of_birth', '1990-04-12'],
  ['date', '2025-01-15'],
  ['date_[a-z]+|as_of|last_update', '2025-01-15T09:30:00Z'],
  ['at|time(stamp)?|utc|created|updated|modified|since', '2025-01-15T09:30:00Z'],
  ['amount|price|total|balance|fee|cost|decimal|amount_[a-z_]+', '20.00'],
  ['last_?(4|four)', '4242'],
  ['card[ _]number', '4242424242424242'],
  ['cv[cv]', '123'],
  ['iban', 'DE89370400440532013000'],
  ['bic|swift(_code)?', 'EXAMUS33'],
  ['(card|present) brand|card_brand', 'visa'],
  ['user_agent', 'Mozilla/5.0'],
  ['routing(_number)?', '110000000'],
  ['number', '000123456789'],
  ['version', '1.0'],
  ['password|passphrase', 'correct-horse-battery'],
  ['html', '<p>Thanks for your order.</p>'],
  ['subject', 'Your order is on its way'],
  [
    '(error|problem|exception)([ _](message|description|detail)|s)?',
    'The request could not be completed.',
  ],
  ['message|text|body|content|comments?|notes?|memo', 'Thanks for your order.'],
  ['reference|ref', 'order-1042'],
  ['slug', 'spring-sale'],
  ['repo(sitory)?(_name)?', 'storefront'],
  ['branch(es|_name)?', 'main'],
  ['sha1?|commit', '6dcb09b5b57875f334f61aebed695e2e4193db5e'],
  ['(file_?)?paths?', 'reports/january.pdf'],
  ['dir(ectory)?|folder', 'reports'],
  ['visibility', 'private'],
  ['roles?', 'member'],
  ['scopes?|permissions?', 'read'],
  ['(http|request|callback|fallback)_method', 'POST'],
  ['encoding|charset', 'utf-8'],
  ['environments?|env', 'production'],
  ['cron|schedule', '0 9 * * 1'],
  ['interval|period|frequency', 'month'],
  ['sort(_order|_direction)', 'asc'],
  ['count|quantity|total_[a-z]+|num_[a-z]+|index|page', '1'],

  ['tags?', 'priority'],
  ['query|q|search|term', 'invoice'],
  ['status|state', 'active'],
  ['type|kind|category|mode|plan|tier|level', 'standard'],
  ['code', 'A100'],
];

const numbers: Lexicon<number> = [
  ['amount|price|total|subtotal|balance|amount_[a-z_]+|amount value', 2000],
  ['fee|tax|cost|discount', 150],
  ['limit|per_page|page_size|max_results', 10],
  ['offset|skip|position', 0],
  ['exp[a-z]*_year', 2030],
  ['(dob|birth)[ _]year', 1990],
  ['year', 2025],
  ['month|day', 12],
  ['days', 30],
  ['seconds|timeout|ttl|expires_in|duration', 3600],
  ['percent(age)?|percent_off|rate', 10],
  ['size|bytes|length', 1024],
  ['age', 34],
  ['lat(itude)?', 39.8],
  ['lo?ng|lon(gitude)?', -89.6],
  ['width|height', 640],
  ['port', 443],
  ['(error|problem) (status|status_code|code)', 400],
  ['id', 1042],
];

function lookUpIn<Value>(lexicon: Lexicon<Value>): (subject: Subject) => Value[] {
  const rows = lexicon.map(([end, ...values]) => ({ end: new RegExp(`[ _](${end})$`), values }));
  return ({ owner = '', name }) =>
    rows.find(({ end }) => name && end.test(` ${owner} ${name}`))?.values ?? [];
}
export const [textsFor, figuresFor] = [lookUpIn(texts), lookUpIn(numbers)];
