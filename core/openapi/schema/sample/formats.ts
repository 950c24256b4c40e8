/** A format's usual example, and a pattern for others, of as many lengths as the format has. */
export type Format = [usual: string, others: RegExp];

const address: Format = ['https://example.com', /^(https:\/\/example\.com\/|urn:|a:)[a-z]+$/];
const email: Format = ['jordan.lee@example.com', /^[a-z]+@(example\.com|a\.io)$/];
const host: Format = ['example.com', /^([a-z]{1,60}\.)*([a-z]{1,9})$/];
const path: Format = ['../dictionary', /^[a-z]+$/];
const base64: Format = ['SGVsbG8h', /^([a-z]{4})+$/];

export const formats = new Map<unknown, Format>(
  Object.entries<Format>({
    'date-time': ['2025-01-15T09:30:00Z', /^2025-0[1-9]-1\dT09:30:00(\.\d+)?Z$/],
    date: ['2025-01-15', /^20[12]\d-0[1-9]-1\d$/],
    time: ['09:30:00Z', /^14:[1-5]\d:22(\.\d+)?Z$/],
    duration: ['P3D', /^P[1-9]\d*D$/],
    email,
    'idn-email': email,
    hostname: host,
    'idn-hostname': host,
    ipv4: ['203.0.113.7', /^1\d{0,2}(\.1\d{0,2}){3}$/],
    ipv6: ['2001:0db8:85a3:0000:0000:8a2e:0370:7334', /^([1-9]{1,4}:){1,6}:[1-9]{0,4}$/],
    uri: address,
    iri: address,
    url: ['https://example.com', /^https?:\/\/(example\.com\/[a-z]+|[a-z]{1,7}\.io)$/],
    'uri-reference': path,
    'iri-reference': path,
    'uri-template': ['https://example.com/{endpoint}', path[1]],
    uuid: ['497f6eca-6276-4993-bfeb-53cbbbba6f08', /^497f6eca-6276-4993-bfeb-[\da-f]{12}$/],
    'json-pointer': ['/json/pointer', /^\/[a-z]*$/],
    'relative-json-pointer': ['1/relative/json/pointer', /^1(\/[a-z]*)?$/],
    regex: ['/regex/', path[1]],
    password: ['correct-horse-battery', path[1]],
    byte: base64,
    base64,
  }),
);
