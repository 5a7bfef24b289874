// Times the parts of each step, logs its events, and lists both in the inspector.
#include "ui/tools/monitor.h"

#include "combat/shots/bullets_controller.h"
#include "kit/health.h"
#include "kit/motion.h"
#include "kit/rules/object_words.h"
#include "kit/rules/signals.h"
#include "kit/solids.h"

#include <string.h>

static bool is_chatter(const EventType *type)
{
    return type == &shot_event || type == &blocked_event || type == &sound_event || type == &effect_event ||
           type == &shake_event;
}

void monitor_note_events(Monitor *monitor, const World *world)
{
    int32_t noted = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const EventType *type = event->type;
        if ((is_chatter(type) && !monitor->shows_all) || noted++ >= MONITOR_LINES) {
            continue;
        }
        MonitorLine line = {world->state->step, 1, type, ""};
        const char *name = type->object_key ? event->object_name : "";
        const char *detail = type->detail_key && event->detail ? event->detail : "";
        char amount[24] = "";
        snprintf(amount, type->amount_key ? sizeof amount : 1, "%s%.4g", name[0] || detail[0] ? ", " : "",
                 (double)event->amount);
        snprintf(line.about, sizeof line.about, "%s%s%s%s", name, name[0] && detail[0] ? ", " : "", detail, amount);
        MonitorLine *last = &monitor->lines[(monitor->line_count + MONITOR_LINES - 1) % MONITOR_LINES];
        if (last->type == type && last->step == line.step && strcmp(last->about, line.about) == 0) {
            last->count++;
        } else {
            monitor->lines[monitor->line_count++ % MONITOR_LINES] = line;
        }
    }
}

void monitor_note_time(Monitor *monitor, int32_t timer, double seconds)
{
    monitor->seconds[timer][monitor->timings[timer]++ % MONITOR_TIMED_STEPS] = (float)seconds;
}

void monitor_step(Monitor *monitor, Game *game, const InputState *input)
{
    for (StepPart part = 0; part < STEP_PART_COUNT; part++) {
        Uint64 began = SDL_GetPerformanceCounter();
        game_step_part(game, input, part);
        monitor_note_time(monitor, (int32_t)part,
                          (double)(SDL_GetPerformanceCounter() - began) / (double)SDL_GetPerformanceFrequency());
        // The end of a step may gather the solids again, and so start the count over.
        monitor->searches = part < STEP_END ? solids_search_count(game->world) : monitor->searches;
    }
}

void monitor_describe_events(const Monitor *monitor, Panel *panel)
{
    Arena *arena = panel->ui->frame;
    if (monitor->line_count == 0) {
        panel_add(panel, ROW_NOTE, "Nothing has happened since the inspector was opened.");
    }
    for (int64_t i = monitor->line_count - 1; i >= 0 && i >= monitor->line_count - MONITOR_LINES; i--) {
        const MonitorLine *line = &monitor->lines[i % MONITOR_LINES];
        const char *times = line->count > 1 ? arena_format(arena, " ×%d", line->count) : "";
        Row *row = panel_add_value(panel, arena_format(arena, "%d  %s%s", line->step, line->type->name, times), "%s",
                                   line->about);
        row->hint = line->about;
        if (line->type == &damaged_event) {
            row->color = PANEL_WARNING;
        } else if (line->type == &died_event) {
            row->color = PANEL_BAD;
        }
    }
}

static float mean_seconds(const Monitor *monitor, int32_t timer)
{
    int32_t count = (int32_t)SDL_min(monitor->timings[timer], MONITOR_TIMED_STEPS);
    float sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += monitor->seconds[timer][i];
    }
    return count > 0 ? sum / (float)count : 0;
}

static void describe_times(const Monitor *monitor, Panel *panel)
{
    static const char *const names[STEP_PART_COUNT] = {
        "input", "behaviour", "physics", "guns and bullets", "hitboxes and zones", "animation", "end of the step"};
    Arena *arena = panel->ui->frame;
    float step = 0;
    for (int32_t part = 0; part < STEP_PART_COUNT; part++) {
        step += mean_seconds(monitor, part);
    }
    float drawing = mean_seconds(monitor, MONITOR_DRAWING);
    panel_add(panel, ROW_HEADING, "A frame")->value = "of 16.7 ms";
    panel_add_bar(panel, "step", arena_format(arena, "%.2f ms", step * 1e3), step * STEPS_PER_SECOND, PANEL_ACCENT);
    panel_add_bar(panel, "drawing", arena_format(arena, "%.2f ms", drawing * 1e3), drawing * STEPS_PER_SECOND,
                  PANEL_WARNING)
        ->hint = "This includes drawing the inspector, but not waiting for the screen.";
    panel_add(panel, ROW_HEADING, "The step, by phase");
    if (step == 0) {
        panel_add(panel, ROW_NOTE, "No step has been timed yet. The steps of a replay are never timed.");
        return;
    }
    for (int32_t part = 0; part < STEP_PART_COUNT; part++) {
        float seconds = mean_seconds(monitor, part);
        panel_add_bar(panel, names[part], arena_format(arena, "%.1f µs", seconds * 1e6), seconds / step, PANEL_ACCENT);
    }
}

void monitor_describe_profile(const Monitor *monitor, Panel *panel, const World *world)
{
    const KitStats *stats = kit_stats(world);
    int32_t objects = 0;
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        objects += !world->objects[slot].vacant;
    }
    const struct {
        const char *name;
        int32_t count;
    } counters[] = {
        {"objects", objects},
        {"bullets", bullets_count(world)},
        {"controllers", component_count(world, &motion_component)},
        {"checks", monitor->searches},
        {"hits", stats->hits},
        {"deaths", stats->deaths},
        {"respawns", stats->respawns},
        {"pickups", stats->pickups},
    };
    panel_add(panel, ROW_HEADING, "Counters");
    for (int32_t i = 0; i < COUNT_OF(counters); i++) {
        Row *row = panel_add_value(panel, counters[i].name, "%d", counters[i].count);
        row->per_row = 2;
        row->hint = "Controllers are the objects with motion, and checks are searches of the solids in the last step. "
                    "Hits, deaths, respawns and pickups count from the start.";
    }
    describe_times(monitor, panel);
}
