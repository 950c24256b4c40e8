// Stripe's own client against the simulator. The argument is the simulator's port on loopback.
import assert from 'node:assert/strict';
import Stripe from 'stripe';

const address = { host: '127.0.0.1', port: process.argv[2], protocol: 'http' };
const { customers } = new Stripe('sk_test_simulated', { ...address, telemetry: false });
const listed = () => customers.list().autoPagingToArray({ limit: 1000 });

const before = await listed();
const made = [];
for (let count = 0; count < 25; count++) {
  made.push(await customers.create({ email: `c${count}@example.com`, metadata: { count } }));
}
const { id } = made[7];
assert.equal((await customers.retrieve(id)).email, 'c7@example.com');
await customers.update(id, { name: 'Changed', metadata: { more: 'yes' } });
const changed = await customers.retrieve(id);
assert.deepEqual([changed.name, changed.metadata], ['Changed', { count: '7', more: 'yes' }]);

const idsOf = (all) => all.map((one) => one.id).sort();
assert.equal((await customers.list()).has_more, true);
assert.deepEqual(idsOf(await listed()), idsOf([...before, ...made]));

assert.equal((await customers.del(id)).deleted, true);
assert.deepEqual(idsOf(await listed()), idsOf([...before, ...made.toSpliced(7, 1)]));
await assert.rejects(customers.retrieve(id), { statusCode: 404 });
