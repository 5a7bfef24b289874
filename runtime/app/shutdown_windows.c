// Implements shutdown.h for Windows. The game has no console there, and Windows itself offers to end a stuck window.
#include "app/shutdown.h"

#include <SDL.h>
#include <SDL_syswm.h>

static void (*logout_handler)(void);

// Windows may end the program as soon as it has answered WM_ENDSESSION, so that cannot wait in the queue. The
// other raw messages are dropped, since they would only wake the window.
static int filter(void *context, SDL_Event *event)
{
    (void)context;
    if (event->type != SDL_SYSWMEVENT) {
        return true;
    }
    if (event->syswm.msg->msg.win.msg == WM_ENDSESSION && event->syswm.msg->msg.win.wParam) {
        logout_handler();
    }
    return false;
}

void shutdown_watch(void (*on_logout)(void))
{
    logout_handler = on_logout;
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    SDL_SetEventFilter(filter, NULL);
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
    SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
}
