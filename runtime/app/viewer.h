// Watching a replay: it pauses, steps, changes speed and seeks, and the player can take over.
#pragma once

#include "cli/content_options.h"
#include "storage/replays/playback.h"
#include "ui/replay_bar.h"

typedef struct App App;

typedef struct {
    Arena arena;
    ContentOptions options; // whose packs give the art
    Replay replay;
    Playback playback;
    int32_t speed;     // an index into the speeds
    float owed;        // steps, below 1
    int32_t lingering; // steps since the end, while its last effects play out
    bool told_of_divergence;
    Press press;
} Viewer;

// Reads a replay and the content that it carries, with the art of the packs that the options name. The caller owns
// both. Gives NULL after adding to `diagnostics`.
Viewer *viewer_open(App *app, const char *path, Content **content, Diagnostics *diagnostics);

// Takes NULL.
void viewer_close(Viewer *viewer);

// Starts `app->viewer`, once the window has its content.
void viewer_show(App *app);

void viewer_set_paused(App *app, bool paused);

// The controls as they are now.
ReplayBar viewer_replay_bar(App *app);

// Whether a pointer is on one of them.
bool viewer_covers(App *app, const DeviceEvent *event);
