/** The texts of our own in a block. `docusaurus write-translations` lists them for a translator. */
export const blockTexts =
  `Copy|Edit|Run|Enlarge|Only server|Child Properties|required|optional|deprecated
Request|Response|Payload|Sample|Request body|Request body (optional)|Path parameters|Query parameters
Query string|Headers|Cookies|Errors|Other responses|Your answer|Response headers|Use the response in
Each item of the stream|How fields are encoded|Security schemes|Authentication|Scopes|Server|Servers
Allowed values|Always|Default|Minimum|Maximum|Greater than|Less than|Multiple of|Min length|Max length
Min items|Max items|Min properties|Max properties|Unique items|Pattern|Encoding|Media type|Written as
Requires|One of|Any of|Conditions|Restrictions|Same as|Read more|The body is the same as for|Stand-in
Try this step in place of|Sign in as a test user|Sign in from a terminal, in the simulator
Then move the clock on, so that the tasks end.|Deprecated|What to use|Works until|No end is set
Object|Objects|object|Fields|Example|Returned by|Sent with|Taken by|The error of|Part of|operations
Nothing is deprecated.|No request needs credentials.|Send a user name and password as
Send the header|Send the query parameter|Send the cookie|The samples read
Resource|Start with|It asks for what you have just created, by the id in the answer above.`.split(
    /[|\n]/,
  );

let translations: Record<string, { message: string }> = {};

/** Locales are built one after another, and each sets its own. */
export function setTranslations(given: typeof translations): void {
  translations = given;
}

/** A text of a block in the language that is being built. Any other text stays as it is. */
export function say(text: string): string {
  return Object.hasOwn(translations, text) ? (translations[text]?.message ?? text) : text;
}
