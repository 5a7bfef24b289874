// Keeps each mode's TrialType, and has the pieces that the trials of all modes share.
#include "validator/trials.h"

#include "cli/launch.h"

#include <string.h>

extern const ModePart built_in_trial_types[];

void trial_type_register(Schema *schema, const Mode *mode, const TrialType *type)
{
    assert(type->size > 0 && type->plan && type->run && type->diagnose && type->to_json && type->print);
    mode_add_part(schema, mode, built_in_trial_types, type);
}

const TrialType *trial_type_find(const Schema *schema, const Mode *mode)
{
    return mode_find_part(schema, mode, built_in_trial_types);
}

// An id may be anything, so only its plain characters go into a file's name. The rank keeps the names apart.
const char *trial_replay_path(Arena *arena, const char *folder, const char *kind, const char *id, int32_t rank)
{
    char *name = arena_format(arena, "%.60s", id);
    for (char *at = name; *at; at++) {
        if (!strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", *at)) {
            *at = '_';
        }
    }
    return arena_format(arena, "%s/%s-%s-%d.json", folder, kind, name, rank + 1);
}

const char *trial_time(Arena *arena, int64_t steps)
{
    int64_t seconds = (steps + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    return arena_format(arena, "%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
}

Problem trial_warning(const Trials *trials, int32_t place, const char *code)
{
    const Node *node = content_table(trials->content, trials->mode->places)->entries[place].node;
    return (Problem){SEVERITY_WARNING, code, node->origin, AT_KEY, NULL};
}

void trial_note_limits(TrialLimits *limits, const World *world, Arena *arena)
{
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        LimitMet *limit = event->type == &pool_full_event ? &limits->full_pool : &limits->cut_step;
        if (!limit->message) {
            *limit = (LimitMet){launch_explain_limit(event, arena), world->state->step};
        }
    }
}

static void report_limit(Loader *loader, const Trials *trials, int32_t place, const char *code, LimitMet limit)
{
    if (limit.message) {
        loader_report(loader, trial_warning(trials, place, code), "at step %d of the %s \"%s\" %s", limit.step,
                      trials->mode->place_key, content_id(trials->content, trials->mode->places, place), limit.message);
    }
}

void trial_report_limits(Loader *loader, const Trials *trials, int32_t place, const TrialLimits *limits)
{
    report_limit(loader, trials, place, "pool-full", limits->full_pool);
    report_limit(loader, trials, place, "step-cut", limits->cut_step);
}
