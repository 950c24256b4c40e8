// Resend's own client against the simulator. The argument is the simulator's port on loopback.
import assert from 'node:assert/strict';

// The client reads its address when it is imported.
process.env.RESEND_BASE_URL = `http://127.0.0.1:${process.argv[2]}`;
const { Resend } = await import('resend');
const { contacts } = new Resend('re_simulated');

async function dataOf(call) {
  const { data, error } = await call;
  assert.equal(error, null);
  return data;
}

/** This client has no auto-pagination, and the contract gives this list no `has_more`. */
async function listed(after) {
  const page = await dataOf(contacts.list({ limit: 10, after }));
  const ids = page.data.map(({ id }) => id);
  assert.ok(ids.length <= 10);
  return ids.length === 10 ? [...ids, ...(await listed(ids.at(-1)))].sort() : ids.sort();
}

const before = await listed();
const made = [];
for (let count = 0; count < 25; count++) {
  made.push((await dataOf(contacts.create({ email: `c${count}@example.com` }))).id);
}
const id = made[7];
assert.equal((await dataOf(contacts.get(id))).email, 'c7@example.com');
await dataOf(contacts.update({ id, firstName: 'Changed' }));
assert.equal((await dataOf(contacts.get(id))).first_name, 'Changed');
assert.deepEqual(await listed(), [...before, ...made].sort());

await dataOf(contacts.remove(id));
assert.deepEqual(await listed(), [...before, ...made.toSpliced(7, 1)].sort());
assert.notEqual((await contacts.get(id)).error, null);
