// Implements shutdown.h with signals.
#include "app/shutdown.h"

#include <SDL.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 5 };

typedef void Handler(int number);

static Handler *sdl_handler; // it sends SDL_QUIT, which also wakes a sleeping window
static void (*logout_handler)(void);
static volatile sig_atomic_t unanswered_signal, has_hung_up, has_begun;

static void handle(int number, Handler *handler)
{
    sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

static void give_up(int number)
{
    (void)number;
    if (unanswered_signal) {
        handle(unanswered_signal, SIG_DFL);
        raise(unanswered_signal);
    }
}

static void ask_to_quit(int number)
{
    if (!unanswered_signal && !has_begun) {
        unanswered_signal = number;
        alarm(PATIENCE_SECONDS);
    }
    sdl_handler(number);
    handle(number, ask_to_quit); // SDL's handler has just put itself back
}

static void hang_up(int number)
{
    (void)number;
    has_hung_up = true;
    raise(SIGTERM);
}

static Handler *handler_of(int number)
{
    struct sigaction action;
    sigaction(number, NULL, &action);
    return action.sa_handler;
}

// Xlib calls exit() when it loses the display.
static void note_exit(void)
{
    if (!has_begun) {
        logout_handler();
    }
}

void shutdown_watch(void (*on_logout)(void))
{
    logout_handler = on_logout;
    atexit(note_exit);
    handle(SIGALRM, give_up);
    if (handler_of(SIGHUP) != SIG_IGN) { // nohup ignores it
        handle(SIGHUP, hang_up);
    }
    static const int numbers[] = {SIGINT, SIGTERM};
    Handler *before[] = {handler_of(SIGINT), handler_of(SIGTERM)};
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
        // SDL takes only a signal that was neither ignored nor handled.
        if (handler_of(numbers[i]) != before[i]) {
            sdl_handler = handler_of(numbers[i]);
            handle(numbers[i], ask_to_quit);
        }
    }
}

void shutdown_note_frame(void)
{
    if (unanswered_signal) {
        alarm(0);
        unanswered_signal = 0;
    }
}

bool shutdown_is_unattended(void)
{
    return has_hung_up;
}

void shutdown_begin(void)
{
    has_begun = true;
    shutdown_note_frame();
}
