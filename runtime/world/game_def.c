#include "world/game_def.h"

#include "look/effects.h"
#include "look/sounds.h"
#include "look/sprites.h"

static const char *const built_in_actions[ACTION_BUILT_IN_COUNT] = {
    "fire", "jump", "nextWave", "previousWave", "forwardWaves", "backWaves", "extraLife",
};

const char *action_name(const GameDef *game, int32_t action)
{
    int32_t own = action - ACTION_FIRST_OF_PACK;
    if (own >= 0) {
        return own < game->actions.count ? game->actions.items[own].id : NULL;
    }
    return action < ACTION_BUILT_IN_COUNT ? built_in_actions[action] : NULL;
}

int32_t action_find(const GameDef *game, const char *name)
{
    if (text_compare_folded(name, ACTION_FIRE_ALIAS) == 0) {
        return ACTION_FIRE;
    }
    for (int32_t action = 0; action < ACTION_FIRST_OF_PACK + game->actions.count; action++) {
        if (action_name(game, action) && text_compare_folded(action_name(game, action), name) == 0) {
            return action;
        }
    }
    return NONE;
}

void actions_suggest(const GameDef *game, Suggestion *suggestion)
{
    suggestion_offer(suggestion, ACTION_FIRE_ALIAS);
    for (int32_t action = 0; action < ACTION_FIRST_OF_PACK + game->actions.count; action++) {
        suggestion_offer(suggestion, action_name(game, action) ? action_name(game, action) : "");
    }
}

int32_t action_resolve(Loader *loader, const Node *name, const GameDef *game)
{
    int32_t action = action_find(game, name->text);
    if (action == NONE) {
        Suggestion suggestion = {.word = name->text};
        actions_suggest(game, &suggestion);
        loader_error(loader, name, "unknown-name", "no input action is named \"%s\"%s", name->text,
                     suggestion.best ? suggestion_phrase(&suggestion, &loader->scratch)
                                     : "; declare it in game.actions");
    }
    return action;
}

bool action_is_in_mode(const ActionDef *action, int32_t mode)
{
    bool is_in = action->modes.count == 0;
    for (int32_t i = 0; i < action->modes.count; i++) {
        is_in |= action->modes.items[i] == mode;
    }
    return is_in;
}

static void finish_action(Loader *loader, const Node *node, void *value)
{
    const ActionDef *action = value;
    if (action_find(&(GameDef){0}, action->id) != NONE) {
        Problem problem = {.severity = SEVERITY_ERROR, .code = "duplicate", .origin = node->origin, .mark = AT_KEY};
        loader_report(loader, problem, "\"%s\" is a built-in action; choose another name", action->id);
    }
}

static const Field action_fields[] = {
    FIELD_ID(ActionDef, id),
    FIELD_LIST(ActionDef, keys, "keys", .of = FIELD_KIND_TEXT, .lone = true, .most = 8,
               .help = "Keys by their place on a US keyboard, such as \"Q\" or \"Left Shift\"."),
    FIELD_LIST(ActionDef, buttons, "buttons", .of = FIELD_KIND_TEXT, .lone = true, .most = 8,
               .help = "Gamepad buttons, such as \"y\" or \"leftshoulder\"."),
    FIELD_FLAG(ActionDef, touch, "touch", .initial = true, .help = "Whether a touch screen shows a button for it."),
    FIELD_NAME(ActionDef, icon, "icon", .table = &sprite_table, .help = "On that button. By default its name."),
    FIELD_LIST(ActionDef, modes, "modes", .of = FIELD_KIND_NAME, .table = &mode_table, .lone = true,
               .help = "The modes that have this action, such as \"dungeon\". By default all modes have it."),
};

static const Shape action_shape = {SHAPE(ActionDef, action_fields), .finish = finish_action};

const TableType mode_table = {.name = "modes", .noun = "mode", .derived = true};
const TableType difficulty_table = {.name = "difficulties", .noun = "difficulty", .derived = true};

const DifficultyDef *difficulty_get(const Content *content, int32_t difficulty)
{
    static const DifficultyDef neutral = {
        .id = "", .title = "", .description = "", .enemy_life = 1, .enemy_shot_speed = 1, .enemy_wait = 1};
    return difficulty == NONE ? &neutral : content_entry(content, &difficulty_table, difficulty);
}

static void finish_difficulty(Loader *loader, const Node *node, void *value)
{
    (void)node;
    DifficultyDef *difficulty = value;
    difficulty->title = difficulty->title[0] ? difficulty->title : difficulty->id;
    loader_add(loader, &difficulty_table, difficulty->id, difficulty);
}

static const Field difficulty_fields[] = {
    FIELD_ID(DifficultyDef, id),
    FIELD_TEXT(DifficultyDef, title, "title", .help = "Its name in the menu. By default the id."),
    FIELD_TEXT(DifficultyDef, description, "description", .help = "A line about it, for the menu."),
    FIELD_INT(DifficultyDef, order, "order", .help = "Its place in the menu, lowest first."),
    FIELD_FLOAT(DifficultyDef, enemy_life, "enemyLife", .initial = 1, .min = 0.01, .max = 100,
                .help = "Multiplies enemies' life."),
    FIELD_FLOAT(DifficultyDef, enemy_shot_speed, "enemyShotSpeed", .initial = 1, .min = 0.01, .max = 100,
                .help = "Multiplies the speed of their shots."),
    FIELD_FLOAT(DifficultyDef, enemy_wait, "enemyWait", .initial = 1, .min = 0.01, .max = 100,
                .help = "Multiplies their weapons' waits."),
    FIELD_INT(DifficultyDef, extra_life, "extraLife", .max = 1000000,
              .help = "Added to the hero's starting life, in every mode."),
};

static const Shape difficulty_shape = {SHAPE(DifficultyDef, difficulty_fields), .finish = finish_difficulty};

static const Field color_fields[] = {
    FIELD_COLOR(GameColors, background, "background", .initial = COLOR_BLACK, .help = "Behind everything."),
    FIELD_COLOR(GameColors, panel, "panel", .initial = 0x0b1424f2, .help = "Behind a menu."),
    FIELD_COLOR(GameColors, text, "text", .initial = 0xe6f1ffff, .help = "Ordinary text."),
    FIELD_COLOR(GameColors, dim, "dim", .initial = 0x8ba2c0ff, .help = "Lesser text."),
    FIELD_COLOR(GameColors, accent, "accent", .initial = 0x5fdcffff, .help = "The chosen item, and good news."),
    FIELD_COLOR(GameColors, danger, "danger", .initial = 0xff6a58ff, .help = "A boss's life, and bad news."),
};

static const Shape colors_shape = {SHAPE(GameColors, color_fields)};

static const Field icon_fields[] = {
    FIELD_NAME(ActionIcons, jump, "jump", .table = &sprite_table, .help = "By default the action's name is shown."),
    FIELD_NAME(ActionIcons, attack, "attack", .table = &sprite_table, .help = "By default the action's name is shown."),
};

static const Shape icons_shape = {SHAPE(ActionIcons, icon_fields)};

static const Field limit_fields[] = {
    FIELD_INT(GameLimits, bullets, "bullets", .initial = 100000, .min = 1, .max = 4000000,
              .help = "Bullets in flight at once."),
    FIELD_INT(GameLimits, objects, "objects", .initial = 10000, .min = 1, .max = 1000000,
              .help = "Ships, pods, upgrades and other objects at once."),
};

static const Shape limits_shape = {SHAPE(GameLimits, limit_fields)};

static const Field effect_fields[] = {
    FIELD_NAME(GameEffects, hurt, "hurt", .table = &effect_table, .help = "Where something is hit."),
    FIELD_NAME(GameEffects, death, "death", .table = &effect_table, .help = "Where something dies."),
    FIELD_NAME(GameEffects, score, "score", .table = &effect_table, .help = "Where points are scored."),
    FIELD_NAME(GameEffects, collect, "collect", .table = &effect_table,
               .help = "Where an upgrade or a pickup is collected."),
    FIELD_NAME(GameEffects, arrive, "arrive", .table = &effect_table, .help = "Where a wave's ship appears."),
    FIELD_NAME(GameEffects, blocked, "blocked", .table = &effect_table, .help = "Where a solid stops a bullet."),
    FIELD_NAME(GameEffects, won, "won", .table = &effect_table, .help = "When the game is won."),
    FIELD_NAME(GameEffects, lost, "lost", .table = &effect_table, .help = "When the game is lost."),
};

static const Shape effects_shape = {SHAPE(GameEffects, effect_fields)};

static const Field banner_fields[] = {
    FIELD_TEXT(BannerDef, caption, "caption", .help = "The small line above, with readouts such as {wave}."),
    FIELD_TEXT(BannerDef, text, "text",
               .help = "The large line. If that comes out empty, the caption takes its place."),
    FIELD_FLOAT(BannerDef, size, "size", .initial = 30, .min = 1, .max = 200,
                .help = "Of the large line, on a screen 540 high."),
    FIELD_COLOR(BannerDef, color, "color", .help = "Of the caption and the rules. By default `colors.accent`."),
    FIELD_COLOR(BannerDef, band_color, "bandColor", .help = "Of a band across the field, behind it."),
    FIELD_FLAG(BannerDef, stripes, "stripes", .help = "Whether warning stripes run along the band's edges."),
};

static const Shape banner_shape = {SHAPE(BannerDef, banner_fields)};

static const Field banners_fields[] = {
    FIELD_STRUCT(Banners, wave, "wave", .shape = &banner_shape, .help = "Before an ordinary wave."),
    FIELD_STRUCT(Banners, level, "level", .shape = &banner_shape,
                 .help = "Before the first wave of a level with a title."),
    FIELD_STRUCT(Banners, boss, "boss", .shape = &banner_shape, .help = "Before a wave with a boss's life bar."),
    FIELD_STRUCT(Banners, place, "scene", .shape = &banner_shape, .help = "As a scene with a title begins."),
    FIELD_STRUCT(Banners, floor, "floor", .shape = &banner_shape, .help = "As a dungeon's floor begins."),
};

static const Shape banners_shape = {SHAPE(Banners, banners_fields)};

static const Field menu_sound_fields[] = {
    FIELD_NAME(MenuSounds, move, "move", .table = &sound_table, .help = "On moving to another item."),
    FIELD_NAME(MenuSounds, select, "select", .table = &sound_table, .help = "On choosing one."),
    FIELD_NAME(MenuSounds, back, "back", .table = &sound_table, .help = "On leaving a menu."),
    FIELD_NAME(MenuSounds, stored, "stored", .table = &sound_table, .help = "When the game has been stored."),
};

static const Shape menu_sounds_shape = {SHAPE(MenuSounds, menu_sound_fields)};

static void finish_game(Loader *loader, const Node *node, void *value)
{
    (void)node;
    GameDef *game = value;
    game->id = game->id[0] ? game->id : loader->content->pack_name;
    game->title = game->title[0] ? game->title : game->id;
}

static const Field game_fields[] = {
    FIELD_TEXT(GameDef, id, "id",
               .help = "Keeps this pack's saves apart from others'. By default its folder's name. A mod that is "
                       "switched on in the Mods menu cannot change it."),
    FIELD_TEXT(GameDef, title, "title", .help = "For the window and the menu. By default the id."),
    FIELD_TEXT(GameDef, tagline, "tagline", .help = "A line under the title."),
    FIELD_INT(GameDef, width, "width", .initial = 640, .min = 160, .max = 8192, .help = "The screen's logical width."),
    FIELD_INT(GameDef, height, "height", .initial = 480, .min = 120, .max = 8192, .help = "Its logical height."),
    FIELD_NAME(GameDef, icon, "icon", .table = &sprite_table, .help = "The window's icon."),
    FIELD_NAME(GameDef, logo, "logo", .table = &sprite_table, .help = "Shown in the menu in place of the title."),
    FIELD_NAME(GameDef, title_background, "titleBackground", .table = &sprite_table,
               .help = "Behind the menu. By default the first level's background."),
    FIELD_NAME(GameDef, title_music, "titleMusic", .table = &sound_table, .deferred = true,
               .help = "Loops in the menu."),
    FIELD_STRUCT(GameDef, colors, "colors", .shape = &colors_shape, .help = "The menus' colours."),
    FIELD_LIST(GameDef, credits, "credits", .of = FIELD_KIND_TEXT, .lone = true, .most = 16,
               .help = "Lines at the foot of the menu."),
    FIELD_MAP(GameDef, difficulties, "difficulties", .shape = &difficulty_shape, .most = 32,
              .help = "The difficulties that the menu offers, by id."),
    FIELD_NAME(GameDef, difficulty, "difficulty", .table = &difficulty_table, .help = "The one chosen at first."),
    FIELD_MAP(GameDef, actions, "actions", .shape = &action_shape, .most = INPUT_PACK_ACTIONS,
              .help = "Further input actions by id, for rules and components to read."),
    FIELD_STRUCT(GameDef, icons, "touchIcons", .shape = &icons_shape,
                 .help = "On a touch screen's buttons for the built-in actions."),
    FIELD_STRUCT(GameDef, limits, "limits", .shape = &limits_shape, .help = "How much can exist at once."),
    FIELD_STRUCT(GameDef, effects, "effects", .shape = &effects_shape, .help = "Effects for things that name none."),
    FIELD_STRUCT(GameDef, banners, "banners", .shape = &banners_shape, .help = "What announces a wave or a scene."),
    FIELD_STRUCT(GameDef, menu_sounds, "menuSounds", .shape = &menu_sounds_shape, .help = "The menus' sounds."),
};

static const Shape game_shape = {SHAPE(GameDef, game_fields), .finish = finish_game};

// The id may have come from the folder's name.
static void export_game(const void *value, json_t *json)
{
    json_object_set_new(json, "id", json_string(((const GameDef *)value)->id));
}

const TableType game_table = {
    .name = "game",
    .noun = "game",
    .help = "The pack's name, size, colours and limits.",
    .shape = &game_shape,
    .single = true,
    .guarded = "id", // Another id would hide the player's saves and options.
    .export_entry = export_game,
};
