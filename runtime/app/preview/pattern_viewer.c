// Plays the pattern in a loop, and keeps the chosen moment on show while the rank, the target or the files change.
#include "app/preview/pattern_viewer.h"

#include "app/media.h"
#include "cli/launch.h"
#include "look/variable_table.h"
#include "modes/preview/preview.h"

enum {
    REACH_UNIT = 10 * STEPS_PER_SECOND, // the scrubber grows by this much
    LINGERING_STEPS = STEPS_PER_SECOND / 3,
};

// A longer frame moves the target no further than this one does.
#define LONGEST_FRAME_SECONDS 0.05

static void close_timeline(void *timeline)
{
    timeline_close(timeline);
}

static PatternViewer *create_viewer(App *app)
{
    PatternViewer *viewer = ARENA_NEW(&app->mode_screen.arena, PatternViewer, 1);
    GameOptions options = app->session.new_game.options;
    *viewer = (PatternViewer){.timeline.rank = options.rank,
                              .has_own_rank = options.has_rank,
                              .reach = REACH_UNIT,
                              .hides_controls = app->options.no_controls,
                              .press = PRESS_IDLE,
                              .drag = PRESS_IDLE,
                              .target = preview_target(app->session.game->world)};
    arena_on_free(&app->mode_screen.arena, close_timeline, &viewer->timeline);
    return viewer;
}

PatternViewer *pattern_viewer(App *app)
{
    if (!app->mode_screen.state) {
        app->mode_screen.state = create_viewer(app);
    }
    PatternViewer *viewer = app->mode_screen.state;
    Game *game = app->session.game;
    if (!app->mode_screen.knows_content) {
        app->mode_screen.knows_content = true;
        GameOptions options = app->session.new_game.options;
        options.place = preview_state(game->world)->pattern;
        const Content *content = game->world->content;
        float usual_rank = variable_def(content, preview_rank_variable(content))->initial;
        timeline_open(&viewer->timeline, game, options, viewer->has_own_rank ? viewer->timeline.rank : usual_rank);
    }
    return viewer;
}

Vec2 pattern_viewer_rank_range(const Content *content)
{
    const VariableDef *def = variable_def(content, preview_rank_variable(content));
    float low = def->min > -FIELD_LIMIT ? def->min : float_min(def->initial, 0);
    return (Vec2){low, def->max < FIELD_LIMIT ? def->max : float_max(def->initial, low + 1)};
}

static bool is_seeking(const PatternViewer *viewer)
{
    int32_t position = timeline_position(&viewer->timeline);
    return position > viewer->goal || (position < viewer->goal && game_can_step(viewer->timeline.game));
}

void pattern_viewer_seek(App *app, int64_t step)
{
    PatternViewer *viewer = pattern_viewer(app);
    viewer->goal = (int32_t)SDL_clamp(step, 0, viewer->timeline.end > 0 ? viewer->timeline.end : WORLD_LAST_STEP);
    viewer->lingering = 0;
}

void pattern_viewer_set_rank(App *app, float rank)
{
    PatternViewer *viewer = pattern_viewer(app);
    Vec2 range = pattern_viewer_rank_range(app->content);
    rank = float_clamp(roundf(rank * 100) / 100, range.x, range.y);
    viewer->has_own_rank = true;
    if (rank != viewer->timeline.rank) {
        timeline_set_rank(&viewer->timeline, rank);
    }
}

// While the pattern plays, the target moves as a hero would. While it stands still, the target has been there all
// along.
void pattern_viewer_put_target(App *app, Vec2 point)
{
    PatternViewer *viewer = pattern_viewer(app);
    viewer->target = rect_confine(app->session.game->world->areas[AREA_FIELD], point, (Vec2){0, 0});
    (pattern_viewer_is_paused(app) ? timeline_fix_target : timeline_move_target)(&viewer->timeline, viewer->target);
}

ReplayBar pattern_viewer_bar(App *app)
{
    const PatternViewer *viewer = pattern_viewer(app);
    Arena *arena = app->ui.frame;
    int32_t end = viewer->timeline.end;
    int32_t position = end > 0 ? SDL_min(viewer->goal, end) : viewer->goal;
    Vec2 range = pattern_viewer_rank_range(app->content);
    return (ReplayBar){.field = canvas_output(app->ui.canvas),
                       .position = position,
                       .length = end > 0 ? end : viewer->reach,
                       .paused = pattern_viewer_is_paused(app),
                       .speed = ldexpf(1, viewer->faster),
                       .position_text = arena_format(arena, "Step %d", position),
                       .length_text =
                           end > 0 ? arena_format(arena, "%d", end) : arena_format(arena, "%d+", viewer->reach),
                       .slider = {"Rank", arena_format(arena, "%.2f", (double)viewer->timeline.rank),
                                  range.y > range.x ? (viewer->timeline.rank - range.x) / (range.y - range.x) : 0}};
}

static void play_one_step(App *app, PatternViewer *viewer)
{
    if (game_can_step(viewer->timeline.game)) {
        double began = app->work_clock();
        timeline_step(&viewer->timeline);
        app_note_steps(app, 1, began);
        app->steps_left -= app->steps_left > 0;
        media_show_events(app);
        launch_warn_of_limits(&app->options.start, app->session.game->world);
    } else if (++viewer->lingering < LINGERING_STEPS && !pattern_viewer_is_paused(app)) {
        visual_effects_age(&app->world_view.effects);
    } else if (timeline_has_path(&viewer->timeline)) {
        viewer->lingering = 0;
        timeline_fix_target(&viewer->timeline, preview_target(app->session.game->world));
    } else {
        viewer->lingering = 0;
        timeline_jump_toward(&viewer->timeline, 0);
    }
    viewer->goal = timeline_position(&viewer->timeline);
}

// The pattern waits while a knob is held. A paused viewer gets here only for a single step.
void pattern_viewer_step(App *app)
{
    PatternViewer *viewer = pattern_viewer(app);
    if (is_seeking(viewer) || viewer->press.held >= REPLAY_BAR_TIMELINE) {
        return;
    }
    viewer->owed = pattern_viewer_is_paused(app) ? 1 : viewer->owed + ldexpf(1, viewer->faster);
    while (viewer->owed >= 1 && app->steps_left != 0) {
        play_one_step(app, viewer);
        viewer->owed = viewer->owed >= 2 && !app_has_time_for_step(app) ? 0 : viewer->owed - 1;
    }
}

// Returns whether keys or a stick are pushing the target.
static bool steer_target(App *app, PatternViewer *viewer)
{
    Vec2 keys = {(float)(viewer->keys[3] - viewer->keys[1]), (float)(viewer->keys[2] - viewer->keys[0])};
    Vec2 push = vec_limit(vec_add(keys, viewer->stick), 1);
    float steps = (float)SDL_min(app->now - viewer->moved, LONGEST_FRAME_SECONDS) * STEPS_PER_SECOND;
    viewer->moved = app->now;
    if (!vec_is_zero(push)) {
        pattern_viewer_put_target(app, vec_add(viewer->target, vec_scale(push, PREVIEW_TARGET_SPEED * steps)));
    } else if (viewer->drag.held == NONE) {
        viewer->target = preview_target(app->session.game->world);
    }
    return !vec_is_zero(push);
}

bool pattern_viewer_work(App *app)
{
    PatternViewer *viewer = pattern_viewer(app);
    bool is_steered = steer_target(app, viewer);
    if (is_seeking(viewer)) {
        visual_effects_clear(&app->world_view.effects);
        timeline_jump_toward(&viewer->timeline, viewer->goal);
    }
    while (is_seeking(viewer) && app_has_time_for_step(app)) {
        timeline_step(&viewer->timeline);
    }
    if (viewer->press.held != REPLAY_BAR_TIMELINE && viewer->goal >= viewer->reach) {
        viewer->reach = (viewer->goal / REACH_UNIT + 1) * REACH_UNIT;
    }
    return is_steered || is_seeking(viewer);
}
