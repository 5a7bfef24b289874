// Lets the tests wait for a state, and never for a time. The time limit is far beyond what a slow machine needs.
const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');

const PATIENCE_MS = Number(process.env.STARCRYPT_PATIENCE ?? 300) * 1000;

// Calls `look` until it returns a true value, and returns that value.
async function until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
        const value = await look();
        if (value) {
            return value;
        }
    }
    assert.fail(`gave up waiting for ${what}`);
}

// Returns a promise, with the function that resolves it.
function gate() {
    let open;
    return Object.assign(new Promise(resolve => (open = resolve)), { open });
}

module.exports = { PATIENCE_MS, gate, until };
