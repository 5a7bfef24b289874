// Opens the pilot of each mode when it is first needed, and passes the autopilot's calls on to it.
#include "autopilot/autopilot.h"

extern const ModePart built_in_pilots[];

const char *const skill_words[] = {"best", "human", NULL};

typedef struct {
    const PilotType *type; // NULL until the mode is played, and in a mode without a pilot
    void *state;
} Pilot;

struct Autopilot {
    Arena arena;
    const Content *content;
    Skill skill;
    uint64_t seed;
    Pilot *pilots; // one for each mode
    int32_t pilot_count;
    const Pilot *current; // NULL before the first input
};

void pilot_register(Schema *schema, const Mode *mode, const PilotType *type)
{
    assert(type->input);
    mode_add_part(schema, mode, built_in_pilots, type);
}

const PilotType *pilot_find(const Schema *schema, const Mode *mode)
{
    return mode_find_part(schema, mode, built_in_pilots);
}

Autopilot *autopilot_create(const Content *content, Skill skill, uint64_t seed)
{
    assert(skill == SKILL_BEST || skill == SKILL_HUMAN);
    Arena arena = {0};
    Autopilot *autopilot = ARENA_NEW(&arena, Autopilot, 1);
    Pilot *pilots = ARENA_NEW(&arena, Pilot, mode_count(content));
    *autopilot = (Autopilot){arena, content, skill, seed, pilots, mode_count(content), NULL};
    return autopilot;
}

void autopilot_destroy(Autopilot *autopilot)
{
    if (!autopilot) {
        return;
    }
    for (const Pilot *pilot = autopilot->pilots; pilot < autopilot->pilots + autopilot->pilot_count; pilot++) {
        if (pilot->type && pilot->type->close) {
            pilot->type->close(pilot->state);
        }
    }
    Arena arena = autopilot->arena;
    arena_free(&arena);
}

static void open_pilot(Autopilot *autopilot, Pilot *pilot, const Mode *mode)
{
    pilot->type = pilot_find(&autopilot->content->schema, mode);
    pilot->state = pilot->type ? arena_array(&autopilot->arena, 1, pilot->type->size) : NULL;
    if (pilot->type && pilot->type->open) {
        pilot->type->open(pilot->state, autopilot->content, autopilot->skill, autopilot->seed);
    }
}

InputState autopilot_input(Autopilot *autopilot, const Game *game)
{
    assert(game->world->content == autopilot->content);
    Pilot *pilot = &autopilot->pilots[game->world->state->mode];
    if (!pilot->type) {
        open_pilot(autopilot, pilot, game_mode(game->world));
    }
    autopilot->current = pilot;
    return pilot->type && !game_is_over(game) ? pilot->type->input(pilot->state, game) : (InputState){0};
}

bool autopilot_is_stuck(const Autopilot *autopilot)
{
    const Pilot *pilot = autopilot->current;
    return pilot && (!pilot->type || (pilot->type->is_stuck && pilot->type->is_stuck(pilot->state)));
}

int32_t autopilot_dodging_steps(const Autopilot *autopilot)
{
    const Pilot *pilot = autopilot->current;
    return pilot && pilot->type && pilot->type->dodging_steps ? pilot->type->dodging_steps(pilot->state) : 0;
}
