// Builds the small games of the language's tests, and takes them through saves.
#include "language/scripted.h"

#include "storage/saves/restore.h"

const char *scripted_json(const char *tables, const char *components, const char *others)
{
    return formatted("{" VARIABLES "%s 'scenes': {'here': {'solids': [" FLOOR "], 'objects': [%s, %s]}}}", tables,
                     thing("it", 100, 50, components, ""), others);
}

Game *scripted_game(const char *tables, const char *components, const char *others)
{
    return play_scenes("%s", scripted_json(tables, components, others));
}

Game *scripted(const char *scripts, const char *actions)
{
    return scripted_game(formatted("'scripts': {%s},", scripts), formatted("'rules': {'start': [%s]}", actions), "");
}

const char *changes(Game *game, int32_t steps)
{
    const char *list = "";
    for (int32_t i = 0; i < steps; i++) {
        float before = play_variable(game, "n");
        play_steps(game, 1, IDLE);
        if (play_variable(game, "n") != before) {
            list = formatted("%s%s%d:%g", list, list[0] ? " " : "", game->world->state->step, play_variable(game, "n"));
        }
    }
    return list;
}

int32_t waiting_scripts(const Game *game)
{
    ThreadPools pools = rule_scripts_pools(game->world);
    int32_t count = 0;
    for (int32_t index = rule_scripts_first(game->world); index != 0; index = thread_at(pools, index)->next) {
        count += !thread_at(pools, index)->has_ended;
    }
    return count;
}

const Instruction *script_entry(const Content *content, const char *id)
{
    const ScriptDef *script = content_entry(content, &script_table, content_find(content, &script_table, id));
    return script->actions.routine->entry;
}

Game *open_state(const Content *content, json_t *state, const char **problem)
{
    static const Source source = {.name = "save"};
    static const Origin top = {.source = &source};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(&arena, content, &diagnostics);
    json_t *save = json_pack("{sO}", "state", state);
    Game *game = save_restore(&loader, save, &top).game;
    loader_end(&loader);
    *problem = diagnostics.count > 0 ? formatted("%s", diagnostic_message(diagnostics.items, &arena)) : "";
    json_decref(save);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return game;
}

Game *through_save(const Game *game, const Content *content)
{
    json_t *state = state_write(game->world);
    const char *problem = NULL;
    Game *opened = open_state(content, state, &problem);
    json_decref(state);
    if (!opened) {
        fail_msg("the save was refused: %s", problem);
    }
    return opened;
}
