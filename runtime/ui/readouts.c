// Works out the text of each readout: a variable, a common readout, a mode's own, or an action's keys.
#include "ui/readouts.h"

#include "combat/shots/bullets_controller.h"
#include "game/game.h"
#include "kit/expressions/text_expressions.h"
#include "kit/health.h"
#include "kit/rules/variables.h"
#include "look/readout_names.h"
#include "look/string_table.h"
#include "ui/mode_view.h"
#include "ui/prompts.h"
#include "world/player.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Life is rounded up, so that something alive never shows 0.
static const char *life_text(const Ui *ui, float life)
{
    return arena_format(ui->frame, "%.7g", ceil((double)life * 10 - 0.001) / 10 + 0.0);
}

static const char *common_text(const Ui *ui, Readout readout, const World *world, ObjectId owner)
{
    const Health *health = health_above(world, owner);
    health = health ? health : component_get(world, player_hero(world, 0), &health_component);
    switch (readout) {
    case READOUT_LIFE:
        return life_text(ui, health ? health->now.life : 0);
    case READOUT_MAX_LIFE:
        return life_text(ui, health ? health->now.max_life : 0);
    case READOUT_SCORE:
        return arena_format(ui->frame, "%" PRId64, (int64_t)players_score(world));
    case READOUT_BULLETS:
        return arena_format(ui->frame, "%d", bullets_count(world));
    case READOUT_FRAME_TIME:
        return arena_format(ui->frame, "%.1f", ui->frame_seconds * 1e3);
    case READOUT_TIME:
        return ui_time(ui, world_time_played(world));
    case READOUT_MOVE_KEYS:
        return prompts_for_moving(ui);
    case READOUT_REWIND_KEYS:
        return prompts_for_control(ui, CONTROL_REWIND);
    default:
        return prompts_for_pausing(ui);
    }
}

static const char *readout_text(const Ui *ui, const char *name, const World *world, ObjectId owner);

// A readout that is not a number, such as a title, stays as it is whatever the format.
static const char *expression_text(const Ui *ui, const TextExpression *shown, const World *world, ObjectId owner)
{
    if (shown->expression) {
        ObjectId self = object_exists(world, owner) ? owner : player_hero(world, 0);
        return number_format_apply(ui->frame, shown->format, text_expression_value(shown->expression, world, self));
    }
    const char *text = readout_text(ui, shown->readout, world, owner);
    char *end = NULL;
    double number = text ? strtod(text, &end) : 0;
    return text && end > text && !*end && __builtin_isfinite(number)
               ? number_format_apply(ui->frame, shown->format, number)
               : text;
}

// Returns NULL if nothing has this name. A pack's variable comes first, so that no new readout changes what a pack
// shows.
static const char *readout_text(const Ui *ui, const char *name, const World *world, ObjectId owner)
{
    int32_t variable = content_find(world->content, &variable_table, name);
    if (variable != NONE) {
        float value = variable_get(world, variable, object_exists(world, owner) ? owner : player_hero(world, 0));
        return arena_format(ui->frame, "%.10g", round((double)value * 100) / 100 + 0.0);
    }
    int32_t common = readout_find(readout_names, name);
    if (common != NONE) {
        return common_text(ui, (Readout)common, world, owner);
    }
    if (readout_is_declared(&world->content->schema, name)) {
        // Another mode's readout is empty.
        int32_t own = readout_find(game_mode(world)->readouts, name);
        const ModeView *view = mode_view_of(world);
        return own != NONE && view->readout ? view->readout(ui, world, own) : "";
    }
    const TextExpression *shown = text_expression_find(world->content, name);
    if (shown) {
        return expression_text(ui, shown, world, owner);
    }
    bool names_keys = text_ends_with_folded(name, "Keys");
    int32_t action =
        names_keys ? action_find(world->game, arena_text(ui->frame, name, strlen(name) - strlen("Keys"))) : NONE;
    return action == NONE ? NULL : prompts_for_control(ui, action);
}

static const char *fill_in(const Ui *ui, const char *text, const World *world, ObjectId owner)
{
    // Readouts may make a text this many bytes longer.
    enum { MOST_GROWTH = 1024 };
    int32_t room = (int32_t)strlen(text) + MOST_GROWTH;
    char *filled = ARENA_NEW(ui->frame, char, room);
    for (int32_t used = 0; *text && used < room - 1; used += (int32_t)strlen(filled + used)) {
        const char *name = readout_name_at(ui->frame, text);
        const char *readout = name ? readout_text(ui, name, world, owner) : NULL;
        size_t length = readout ? strlen(name) + 2 : 1 + strcspn(text + 1, "{");
        snprintf(filled + used, (size_t)(room - used), "%.*s", readout ? room : (int)length, readout ? readout : text);
        text += length;
    }
    return filled;
}

const char *readouts_fill_in(const Ui *ui, const char *text, const World *world)
{
    return fill_in(ui, text, world, NO_OBJECT);
}

typedef struct {
    const Ui *ui;
    const World *world;
    ObjectId owner;
} ReadoutSource;

static const char *find_readout(const void *context, const char *name)
{
    const ReadoutSource *source = context;
    return readout_text(source->ui, name, source->world, source->owner);
}

const char *readouts_word(const void *context, const char *text, const World *world, ObjectId id)
{
    const Ui *ui = context;
    Placeholders readouts = {find_readout, &(ReadoutSource){ui, world, id}};
    const char *form = strings_translate_with(ui->sprites->content, ui->comfort->language, text, readouts);
    return fill_in(ui, ui_fill_in_buttons(ui, form), world, id);
}

const char *readouts_translate(const Ui *ui, const char *text, const World *world)
{
    return readouts_word(ui, text, world, NO_OBJECT);
}

const char *readouts_with_count(const Ui *ui, const char *key, int32_t count)
{
    static const char mark[] = "{count}";
    const Content *content = ui->sprites->content;
    const char *number = arena_format(ui->frame, "%d", count);
    const char *text = ui_fill_in_buttons(ui, strings_translate_count(content, ui->comfort->language, key, number));
    const char *at = strstr(text, mark);
    if (at) {
        return arena_format(ui->frame, "%.*s%s%s", (int)(at - text), text, number, at + strlen(mark));
    }
    // A plural form may spell its number out.
    bool is_label = !strings_has_forms(content, ui->comfort->language, key);
    return is_label ? arena_format(ui->frame, "%s %s", text, number) : text;
}

void statistics_add_readout(Menu *menu, const Ui *ui, const World *world, const char *key, const char *readout)
{
    menu_add_fact(menu, ui_string(ui, key), readouts_fill_in(ui, readout, world));
}

void statistics_add_count(Menu *menu, const Ui *ui, const char *key, double count)
{
    menu_add_fact(menu, ui_string(ui, key), arena_format(ui->frame, "%.0f", count));
}

void statistics_add_score_and_time(Menu *menu, const Ui *ui, const World *world)
{
    statistics_add_readout(menu, ui, world, world->state->practice ? "stat.practiceScore" : "stat.score", "{score}");
    statistics_add_readout(menu, ui, world, "stat.time", "{time}");
}

void statistics_add_all(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    const ModeView *view = mode_view_of(world);
    if (view->add_statistics) {
        view->add_statistics(menu, ui, world, in_full);
    } else {
        statistics_add_score_and_time(menu, ui, world);
    }
}
