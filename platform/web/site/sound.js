// Starts and stops the game's sound with the page, and keeps an iPhone's silent switch from muting it.

let silence; // an <audio> element, once one has been needed

// A second of silence, as 8-bit WAV at 8 kHz.
function makeSilence() {
    const RATE = 8000;
    const words = (...values) => Uint32Array.from(values);
    const format = [words(16), Uint16Array.of(1, 1), words(RATE, RATE), Uint16Array.of(1, 8)];
    const samples = new Uint8Array(RATE).fill(128);
    const parts = ['RIFF', words(36 + RATE), 'WAVEfmt ', ...format, 'data', words(RATE), samples];
    return Object.assign(new Audio(URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }))), { loop: true });
}

// iOS treats Web Audio as ambient sound, which the switch mutes, unless the page asks to be a media player. That stops
// the music of other apps, so the page asks only while it has something to be heard.
function overrideSilentSwitch(isWanted) {
    const session = navigator.audioSession;
    if (!session) {
        return;
    }
    session.type = isWanted ? 'playback' : 'auto';

    // WebKit ignores that in a frame that may not use the microphone. A playing <audio> element has the same effect.
    if (isWanted && session.type !== 'playback') {
        silence ??= makeSilence();
        silence.play().catch(() => {});
    } else {
        silence?.pause();
    }
}

// Call this when a finger or key has been used, and when the page is hidden or shown. A phone lets sound start when a
// finger is lifted, and SDL only tries as the first comes down. `isAudible` is false when the volumes are at zero.
export function updateSound(context, isAudible) {
    if (context) {
        overrideSilentSwitch(isAudible && !document.hidden);
        (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    }
}

export function closeSound(context) {
    overrideSilentSwitch(false);
    context?.close();
}
