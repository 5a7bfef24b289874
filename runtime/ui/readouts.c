#include "ui/readouts.h"

#include "combat/bullets_controller.h"
#include "kit/rules/variables.h"
#include "look/readout_names.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/monsters.h"
#include "modes/scene/scene.h"
#include "modes/shooter/shooter.h"
#include "ui/prompts.h"
#include "world/tags.h"

#include <inttypes.h>
#include <string.h>

// Rounded up, so that what is alive never reads as 0.
static const char *life_text(const Ui *ui, float life)
{
    return arena_format(ui->frame, "%.7g", ceil((double)life * 10 - 0.001) / 10 + 0.0);
}

static const char *wave_text(const Ui *ui, Readout readout, const World *world)
{
    const WaveDef *wave = shooter_wave(world);
    const LevelDef *level = wave_level(world->content, wave);
    return readout == READOUT_WAVE          ? wave->id
           : readout == READOUT_WAVE_NUMBER ? arena_format(ui->frame, "%d", wave->place + 1)
           : readout == READOUT_WAVES       ? arena_format(ui->frame, "%d", content_count(world->content, &wave_table))
           : readout == READOUT_WAVE_TITLE  ? ui_text(ui, wave->title)
           : readout == READOUT_LEVEL       ? level->id
                                            : ui_text(ui, level->title);
}

static const char *dungeon_text(const Ui *ui, Readout readout, const World *world)
{
    const DungeonState *state = dungeon_state(world);
    const LayoutDef *layout = layout_get(world->content, dungeon_here(world)->layout);
    const Equipment *equipment = equipment_of(world);
    int32_t monsters = monsters_count(world);
    switch (readout) {
    case READOUT_FLOOR:
        return arena_format(ui->frame, "%d", state->floor);
    case READOUT_FLOOR_TITLE:
        return dungeon_theme(world)->title[0] ? ui_text(ui, dungeon_theme(world)->title) : dungeon_theme(world)->id;
    case READOUT_ROOM:
        return layout->title[0] ? ui_text(ui, layout->title) : ui_named(ui, "room", room_kind_words[layout->kind]);
    case READOUT_MONSTERS:
        return monsters > 0 ? arena_format(ui->frame, "%s %d", ui_string(ui, "hud.monsters"), monsters) : "";
    case READOUT_WEAPON:
        return equipment && equipment->in_hand != NONE
                   ? ui_text(ui, item_get(world->content, equipment->in_hand)->title)
                   : "";
    default:
        return arena_format(ui->frame, "%" PRIu64, (uint64_t)state->seed);
    }
}

static const char *built_in_text(const Ui *ui, Readout readout, const World *world, ObjectId owner)
{
    const Health *health = health_above(world, owner);
    health = health ? health : component_get(world, world_hero(world), &health_component);
    const SceneDef *scene = scene_state(world)->scene == NONE ? NULL : scene_now(world);
    if (readout >= READOUT_FLOOR && readout <= READOUT_SEED) {
        return dungeon_state(world)->dungeon == NONE ? "" : dungeon_text(ui, readout, world);
    }
    switch (readout) {
    case READOUT_LIFE:
        return life_text(ui, health ? health->now.life : 0);
    case READOUT_MAX_LIFE:
        return life_text(ui, health ? health->now.max_life : 0);
    case READOUT_SCORE:
        return arena_format(ui->frame, "%" PRId64, (int64_t)world->state->score);
    case READOUT_BULLETS:
        return arena_format(ui->frame, "%d", bullets_of(world).count);
    case READOUT_FRAME_TIME:
        return arena_format(ui->frame, "%.1f", ui->frame_seconds * 1e3);
    case READOUT_TIME:
        return ui_time(ui, world_time_played(world));
    case READOUT_SCENE_TITLE:
        return !scene ? "" : scene->title[0] ? ui_text(ui, scene->title) : scene->id;
    case READOUT_SCENE_CAPTION:
        return scene ? ui_text(ui, scene->caption) : "";
    case READOUT_MOVE_KEYS:
        return prompts_for_moving(ui);
    case READOUT_REWIND_KEYS:
        return prompts_for_control(ui, CONTROL_REWIND);
    case READOUT_PAUSE_KEYS:
        return prompts_for_pausing(ui);
    default:
        return shooter_state(world)->wave == NONE ? "" : wave_text(ui, readout, world);
    }
}

// NULL if nothing has that name. A pack's variable comes first, so that no new readout changes what a pack shows.
static const char *readout_text(const Ui *ui, const char *name, const World *world, ObjectId owner)
{
    int32_t variable = content_find(world->content, &variable_table, name);
    if (variable == NONE && readout_named(name) != NONE) {
        return built_in_text(ui, (Readout)readout_named(name), world, owner);
    }
    if (variable != NONE) {
        float value = variable_get(world, variable, object_exists(world, owner) ? owner : world_hero(world));
        return arena_format(ui->frame, "%.10g", round((double)value * 100) / 100 + 0.0);
    }
    bool names_keys = text_ends_with_folded(name, "Keys");
    int32_t action =
        names_keys ? action_find(world->game, arena_text(ui->frame, name, strlen(name) - strlen("Keys"))) : NONE;
    return action == NONE ? NULL : prompts_for_control(ui, action);
}

static const char *fill_in(const Ui *ui, const char *text, const World *world, ObjectId owner)
{
    // Nothing longer fits on a screen.
    enum { LONGEST = 1024 };
    char filled[LONGEST] = "";
    for (size_t used = 0; *text && used < LONGEST - 1; used = strlen(filled)) {
        const char *name = readout_name_at(ui->frame, text);
        const char *readout = name ? readout_text(ui, name, world, owner) : NULL;
        size_t length = readout ? strlen(name) + 2 : 1 + strcspn(text + 1, "{");
        snprintf(filled + used, LONGEST - used, "%.*s", readout ? LONGEST : (int)length, readout ? readout : text);
        text += length;
    }
    return arena_text(ui->frame, filled, strlen(filled));
}

const char *readouts_fill_in(const Ui *ui, const char *text, const World *world)
{
    return fill_in(ui, text, world, NO_OBJECT);
}

const char *readouts_word(const void *ui, const char *text, const World *world, ObjectId id)
{
    return fill_in(ui, ui_text(ui, text), world, id);
}
