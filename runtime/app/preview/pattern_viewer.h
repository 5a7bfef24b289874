// The pattern viewer, which takes the place of the play screen under --pattern.
#pragma once

#include "app/app_state.h"
#include "app/preview/timeline.h"
#include "ui/replay_bar.h"

typedef struct {
    Timeline timeline;
    bool has_own_rank; // the user has chosen the rank, so it no longer follows the content
    int32_t goal;      // the step to show; the game is behind it during a seek, or if the pattern ends earlier
    int32_t reach;     // the length of the scrubber while the pattern's end is unknown
    int32_t lingering; // steps since the pattern's end
    int32_t faster;    // how many times the usual speed has been doubled; below 0, it has been halved
    float owed;        // the part of a step that is due
    bool hides_controls;

    Press press;  // on the bar
    Press drag;   // on the field
    Vec2 target;  // where the user has put the target
    Vec2 stick;   // how a gamepad pushes the target
    bool keys[4]; // whether W, A, S and D are held
    double moved; // when those last moved the target, in seconds
} PatternViewer;

// Returns the viewer, after bringing it up to date with the content.
PatternViewer *pattern_viewer(App *app);

static inline bool pattern_viewer_is_paused(const App *app)
{
    return session_stands_still(&app->session);
}

// These keep the moment that is on show.
void pattern_viewer_set_rank(App *app, float rank);
void pattern_viewer_put_target(App *app, Vec2 point);

void pattern_viewer_seek(App *app, int64_t step);

// Returns the ranks at the two ends of the slider, as x and y.
Vec2 pattern_viewer_rank_range(const Content *content);

// Returns the scrubber, the slider and the buttons as they are now.
ReplayBar pattern_viewer_bar(App *app);

// These are members of the viewer's ScreenType.
void pattern_viewer_step(App *app);
bool pattern_viewer_work(App *app);
