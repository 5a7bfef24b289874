// Plays the runs of a dungeon's trial, and records what happened in each room.
#include "validator/dungeon/dungeon_trial.h"

#include "combat/shots/bullets_controller.h"
#include "storage/replays/replay_file.h"

// Returns the record of the hero's room, after starting a record of the floor if that is new.
static RoomRecord *record_here(DungeonRun *run, const World *world, Arena *arena)
{
    const DungeonState *state = dungeon_state(world);
    FloorRecord *floor = &run->floors[state->floor - 1];
    if (state->floor > run->floor_count) {
        run->floor_count = state->floor;
        *floor = (FloorRecord){ARENA_NEW(arena, RoomRecord, dungeon_room_count(world)), dungeon_room_count(world),
                               dungeon_rules_now(world).theme};
        for (int32_t i = 0; i < floor->room_count; i++) {
            floor->rooms[i].room = *dungeon_room(world, i);
        }
    }
    run->last_room = state->room;
    return &floor->rooms[state->room];
}

static void play_run(DungeonTrial *trial, const Content *content, Skill skill, uint64_t seed)
{
    bool is_first = trial->run_count == 0;
    const char *replay_path = is_first ? trial->replay_path : NULL;
    DungeonRun *run = &trial->runs[trial->run_count++];
    *run = (DungeonRun){.skill = skill, .seed = seed};
    GameOptions options = {.seed = seed,
                           .mode = mode_index(content, &dungeon_mode),
                           .place = trial->dungeon,
                           .difficulty = NONE,
                           .life = is_first ? TRIAL_AMPLE_LIFE : 0};
    Game *game = game_create(content, options);
    const World *world = game->world;
    const DungeonState *state = dungeon_state(world);
    Autopilot *autopilot = autopilot_create(content, skill, seed);
    Replay replay = {0};
    if (replay_path) {
        replay_begin(&replay, content, options);
        replay_add_segment(&replay, world);
    }
    record_here(run, world, &trial->arena);
    trial_note_limits(&trial->limits, world, &trial->arena);
    while (!game_is_over(game) && state->floor <= TRIAL_MOST_FLOORS && !autopilot_is_stuck(autopilot)) {
        RoomRecord *room = record_here(run, world, &trial->arena);
        InputState input = autopilot_input(autopilot, game);
        game_step(game, &input);
        if (replay_path) {
            replay_add_step(&replay, world);
        }
        trial_note_limits(&trial->limits, world, &trial->arena);
        room->steps++;
        room->hits += players_tally(world).hits_taken - run->hits_taken;
        run->hits_taken = players_tally(world).hits_taken;
        int32_t bullets = bullets_count(world);
        run->peak_bullets = bullets > run->peak_bullets ? bullets : run->peak_bullets;
    }
    bool is_cleared = world->state->status == STATUS_WON || state->floor > TRIAL_MOST_FLOORS;
    RunOutcome failure = world->state->status == STATUS_LOST ? RUN_DIED : RUN_STUCK;
    run->outcome = is_cleared ? RUN_CLEARED : failure;
    run->steps = world->state->step;
    run->rooms = state->tally.rooms;
    if (replay_path && !replay_write(&replay, world, replay_path, &trial->problems)) {
        trial->replay_path = NULL;
    }
    replay_free(&replay);
    autopilot_destroy(autopilot);
    game_destroy(game);
}

// A preset with a seed of its own has only one dungeon to show.
void dungeon_trial_run(void *item, const Content *content)
{
    DungeonTrial *trial = item;
    const DungeonDef *def = dungeon_get(content, trial->dungeon);
    play_run(trial, content, SKILL_BEST, dungeon_seed(def, 1, 1));
    for (int32_t seed = 1; seed <= (def->has_seed && !def->is_daily ? 1 : TRIAL_HUMAN_RUNS); seed++) {
        play_run(trial, content, SKILL_HUMAN, dungeon_seed(def, (uint64_t)seed, seed));
    }
}

void dungeon_trial_free(void *item)
{
    DungeonTrial *trial = item;
    arena_free(&trial->arena);
    diagnostics_free(&trial->problems);
}

const char *dungeon_run_outcome(const DungeonRun *run)
{
    static const char *const words[] = {[RUN_CLEARED] = "cleared", [RUN_DIED] = "died", [RUN_STUCK] = "stuck"};
    return words[run->outcome];
}

const LayoutDef *dungeon_run_last_layout(const DungeonRun *run, const Content *content)
{
    return layout_get(content, run->floors[run->floor_count - 1].rooms[run->last_room].room.layout);
}
