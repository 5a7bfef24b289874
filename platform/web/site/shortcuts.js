// Leaves the browser's shortcuts to the browser. SDL listens on the window, cancels every key and passes it to the
// game, so a shortcut is stopped before it gets there.

// The function keys, and keys such as Back, Reload and Volume Up.
const BROWSERS_KEYS = /^(F\d+$|Browser|Launch|Media|AudioVolume|Zoom|PrintScreen|ContextMenu)/;
const MODIFIERS = /^(Control|Alt|AltGraph|Shift)$/;
const STEERING_CODES = /^(Arrow|Key|Space)/;

function isShortcut(event, isModifierInPlay) {
    if (event.metaKey || BROWSERS_KEYS.test(event.key)) {
        return true;
    }
    if (!(event.ctrlKey || event.altKey) || MODIFIERS.test(event.key)) {
        return false;
    }
    // No browser uses Alt+Enter in a page, and it is the game's key for fullscreen.
    const isFullscreenKey = event.code === 'Enter' && !event.ctrlKey;

    // A player who has bound Fire to Ctrl must be able to steer while firing.
    return !isFullscreenKey && !(STEERING_CODES.test(event.code) && isModifierInPlay());
}

// Call this before SDL starts. A key's release always reaches the game, so that no key stays held.
export function leaveShortcutsAlone({ isRunning, isModifierInPlay }) {
    const keepFromGame = (type, isBrowsers) => addEventListener(type, event => {
        if (!isRunning() || isBrowsers(event)) {
            event.stopImmediatePropagation();
        }
    }, { capture: true });
    keepFromGame('keydown', event => isShortcut(event, isModifierInPlay));
    keepFromGame('wheel', event => event.ctrlKey || event.metaKey); // this zooms the page
}
