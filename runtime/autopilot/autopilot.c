// Opens the pilot of the game's mode, and asks that pilot for each input.
#include "autopilot/autopilot.h"

extern const ModePart built_in_pilots[];

const char *const skill_words[] = {"best", "human", NULL};

struct Autopilot {
    Arena arena;
    const Content *content;
    Skill skill;
    uint64_t seed;
    const Mode *mode;      // of the game that was last played; NULL before the first input
    const PilotType *type; // NULL if that mode has no pilot
    Pilot *pilot;          // likewise
    int32_t next_step;     // the step that the pilot expects
};

void pilot_register(Schema *schema, const Mode *mode, const PilotType *type)
{
    assert(type->size >= sizeof(Pilot) && type->stream && type->input);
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
    *autopilot = (Autopilot){arena, content, skill, .seed = seed};
    return autopilot;
}

static void close_pilot(Pilot *pilot)
{
    if (pilot) {
        game_destroy(pilot->copy);
        snapshot_free(&pilot->snapshot);
        arena_free(&pilot->arena);
    }
}

void autopilot_destroy(Autopilot *autopilot)
{
    if (autopilot) {
        close_pilot(autopilot->pilot);
        Arena arena = autopilot->arena;
        arena_free(&arena);
    }
}

static void change_mode(Autopilot *autopilot, const Mode *mode)
{
    const PilotType *type = pilot_find(&autopilot->content->schema, mode);
    close_pilot(autopilot->pilot);
    autopilot->mode = mode;
    autopilot->type = type;
    autopilot->pilot = type ? arena_array(&autopilot->arena, 1, type->size) : NULL;
    autopilot->next_step = NONE;
    if (type) {
        *autopilot->pilot = (Pilot){autopilot->skill, random_stream(autopilot->seed, type->stream),
                                    .copy = game_create_empty(autopilot->content)};
    }
}

InputState autopilot_input(Autopilot *autopilot, const Game *game)
{
    assert(game->world->content == autopilot->content);
    if (autopilot->mode != game_mode(game->world)) {
        change_mode(autopilot, game_mode(game->world));
    }
    if (!autopilot->pilot || game_is_over(game)) {
        return (InputState){0};
    }
    autopilot->pilot->has_jumped = game->world->state->step != autopilot->next_step;
    autopilot->next_step = game->world->state->step + 1;
    return autopilot->type->input(autopilot->pilot, game);
}

bool autopilot_is_stuck(const Autopilot *autopilot)
{
    return autopilot->mode && (!autopilot->pilot || autopilot->pilot->is_stuck);
}

int32_t autopilot_dodging_steps(const Autopilot *autopilot)
{
    return autopilot->pilot ? autopilot->pilot->dodging_steps : 0;
}
