// Opens the pilot of the game's mode, and asks that pilot for each input.
#include "autopilot/autopilot.h"

#include "autopilot/answers.h"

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
    Arena pilot_arena;
    int32_t next_step;        // the step that the pilot expects
    bool has_begun, is_ready; // how far the planning for that step has come
    Answers answers;
};

void pilot_register(Schema *schema, const Mode *mode, const PilotType *type)
{
    assert(type->size >= sizeof(Pilot) && type->stream && type->input && !type->begin == !type->think);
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

void autopilot_reset(Autopilot *autopilot)
{
    Pilot *pilot = autopilot->pilot;
    if (pilot) {
        if (autopilot->type->release) {
            autopilot->type->release(pilot);
        }
        game_destroy(pilot->copy);
        snapshot_free(&pilot->snapshot);
        arena_free(&pilot->arena);
    }
    arena_free(&autopilot->pilot_arena);
    *autopilot = (Autopilot){autopilot->arena, autopilot->content, autopilot->skill, .seed = autopilot->seed};
}

void autopilot_destroy(Autopilot *autopilot)
{
    if (autopilot) {
        autopilot_reset(autopilot);
        Arena arena = autopilot->arena;
        arena_free(&arena);
    }
}

static void change_mode(Autopilot *autopilot, const Mode *mode)
{
    const PilotType *type = pilot_find(&autopilot->content->schema, mode);
    autopilot_reset(autopilot);
    autopilot->mode = mode;
    autopilot->type = type;
    autopilot->next_step = NONE;
    if (type) {
        autopilot->pilot = arena_array(&autopilot->pilot_arena, 1, type->size);
        *autopilot->pilot = (Pilot){autopilot->skill, autopilot->seed, random_stream(autopilot->seed, type->stream),
                                    .copy = game_create_empty(autopilot->content)};
    }
}

bool autopilot_think(Autopilot *autopilot, const Game *game)
{
    assert(game->world->content == autopilot->content);
    if (autopilot->mode != game_mode(game->world)) {
        change_mode(autopilot, game_mode(game->world));
    }
    Pilot *pilot = autopilot->pilot;
    if (!pilot || game_is_over(game)) {
        return true;
    }
    bool has_jumped = game->world->state->step != autopilot->next_step;
    if (has_jumped || !autopilot->has_begun) {
        pilot->has_jumped = has_jumped;
        autopilot->next_step = game->world->state->step;
        autopilot->has_begun = true;
        autopilot->is_ready = !autopilot->type->begin;
        if (autopilot->type->begin) {
            autopilot->type->begin(pilot, game);
        }
    }
    autopilot->is_ready = autopilot->is_ready || autopilot->type->think(pilot);
    return autopilot->is_ready;
}

InputState autopilot_input(Autopilot *autopilot, const Game *game)
{
    while (!autopilot_think(autopilot, game)) {
    }
    if (!autopilot->pilot || game_is_over(game)) {
        return (InputState){0};
    }
    autopilot->next_step++;
    autopilot->has_begun = false;
    return answers_apply(&autopilot->answers, autopilot->seed, game->world,
                         autopilot->type->input(autopilot->pilot, game));
}

AutopilotActivity autopilot_activity(const Autopilot *autopilot, SearchProgress *progress)
{
    const Pilot *pilot = autopilot->pilot;
    *progress = pilot ? pilot->progress : (SearchProgress){0};
    if (pilot && pilot->is_searching) {
        return AUTOPILOT_SEARCHES;
    }
    return pilot && pilot->has_given_up ? AUTOPILOT_GAVE_UP : AUTOPILOT_PLAYS;
}

bool autopilot_is_stuck(const Autopilot *autopilot)
{
    return autopilot->mode && (!autopilot->pilot || autopilot->pilot->is_stuck);
}

int32_t autopilot_dodging_steps(const Autopilot *autopilot)
{
    return autopilot->pilot ? autopilot->pilot->dodging_steps : 0;
}
