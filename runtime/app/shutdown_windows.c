// Implements shutdown.h for Windows. The game has no console there, and Windows itself offers to end a stuck window.
#include "app/shutdown.h"

#include <windows.h>

static void (*logout_handler)(void);
static HHOOK hook;

// Windows may end the program as soon as a window has answered WM_ENDSESSION. SDL 2 makes no event of that message.
static LRESULT CALLBACK watch_message(int code, WPARAM from_this_thread, LPARAM details)
{
    const CWPSTRUCT *message = (const CWPSTRUCT *)details; // NOLINT(performance-no-int-to-ptr)
    if (code == HC_ACTION && message->message == WM_ENDSESSION && message->wParam) {
        logout_handler();
    }
    return CallNextHookEx(hook, code, from_this_thread, details);
}

void shutdown_watch(void (*on_logout)(void))
{
    logout_handler = on_logout;
    hook = SetWindowsHookExW(WH_CALLWNDPROC, watch_message, NULL, GetCurrentThreadId());
}

void shutdown_note_frame(void)
{
}

bool shutdown_is_unattended(void)
{
    return false;
}

void shutdown_begin(void)
{
    if (hook) {
        UnhookWindowsHookEx(hook);
    }
}
