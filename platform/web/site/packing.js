// Packs bytes into a string for localStorage, whose quota counts characters. Each character holds 15 bits, where one of
// Base64 holds 6. The first character says how many bytes of padding end the data.

const BITS = 15;
const FIRST_CHARACTER = 0x4000; // the 2^15 characters from here include no surrogate, which a browser might replace

// Reads `values` as one stream of bits, and cuts it into `count` values of another width. Zeros pad the last.
function regroup(values, fromWidth, toWidth, count) {
    const groups = new Uint16Array(count);
    for (let from = 0, to = 0, bits = 0, held = 0; to < count; to++) {
        for (; held < toWidth; held += fromWidth) {
            bits = (bits << fromWidth) | (values[from++] ?? 0);
        }
        held -= toWidth;
        groups[to] = bits >> held;
        bits &= (1 << held) - 1;
    }
    return groups;
}

const bytesIn = characters => Math.floor((characters * BITS) / 8);

export function bytesToText(bytes) {
    const groups = regroup(bytes, 8, BITS, Math.ceil((bytes.length * 8) / BITS));
    const padding = bytesIn(groups.length) - bytes.length;
    return padding + new TextDecoder('utf-16le').decode(groups.map(group => FIRST_CHARACTER + group));
}

export function textToBytes(text) {
    const groups = Uint16Array.from(text.slice(1), character => character.charCodeAt(0) - FIRST_CHARACTER);
    const padding = text[0] === '1' ? 1 : 0;
    return Uint8Array.from(regroup(groups, BITS, 8, Math.max(bytesIn(groups.length) - padding, 0)));
}
