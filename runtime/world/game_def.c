// Declares the fields of the `game` table, and looks up input actions and difficulties.
#include "world/game_def.h"

#include "content/assets/assets.h"
#include "look/effects.h"
#include "look/font_table.h"
#include "look/screens.h"
#include "look/sounds.h"
#include "look/sprites.h"
#include "look/variable_table.h"
#include "world/limits/memory_need.h"

// In a lower screen than this, the default HUD would hide much of a game.
#define DEFAULT_HUD_HEIGHT 360.0F

static const char *const built_in_actions[ACTION_BUILT_IN_COUNT] = {
    "fire", "jump", "nextWave", "previousWave", "forwardWaves", "backWaves", "extraLife",
};

const char *action_name(const GameDef *game, int32_t action)
{
    assert(action >= 0);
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
    FIELD_LIST(
        ActionDef, keys, "keys", .of = FIELD_KIND_TEXT, .lone = true, .most = 8,
        .help =
            "The keys for the action, such as \"Q\" or \"Left Shift\". Each is named by its place on a US keyboard."),
    FIELD_LIST(ActionDef, buttons, "buttons", .of = FIELD_KIND_TEXT, .lone = true, .most = 8,
               .help = "The gamepad buttons for the action, such as \"y\" or \"leftshoulder\"."),
    FIELD_FLAG(ActionDef, touch, "touch", .initial = true,
               .help = "Whether a touch screen shows a button for the action."),
    FIELD_NAME(ActionDef, icon, "icon", .table = &sprite_table,
               .help = "The picture on the action's touch button. By default the button shows the action's name."),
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
    FIELD_TEXT(DifficultyDef, title, "title",
               .help = "The difficulty's name in the menu. By default the difficulty's id."),
    FIELD_TEXT(DifficultyDef, description, "description",
               .help = "One line that describes the difficulty in the menu."),
    FIELD_INT(DifficultyDef, order, "order",
              .help = "The difficulty's position in the menu. Lower numbers come first."),
    FIELD_FLOAT(DifficultyDef, enemy_life, "enemyLife", .initial = 1, .min = 0.01, .max = 100,
                .help = "The factor that multiplies the enemies' life."),
    FIELD_FLOAT(DifficultyDef, enemy_shot_speed, "enemyShotSpeed", .initial = 1, .min = 0.01, .max = 100,
                .help = "The factor that multiplies the speed of the enemies' shots."),
    FIELD_FLOAT(DifficultyDef, enemy_wait, "enemyWait", .initial = 1, .min = 0.01, .max = 100,
                .help =
                    "The factor that multiplies the waits of the enemies' weapons. Below 1, enemies fire more often."),
    FIELD_INT(DifficultyDef, extra_life, "extraLife", .max = 1000000,
              .help = "The life that is added to the hero's starting life, in every mode."),
    FIELD_FLOAT(DifficultyDef, extra_rank, "extraRank", .min = -1, .max = 1,
                .help = "The amount that is added to the value with which the variable `rank` starts."),
};

static const Shape difficulty_shape = {SHAPE(DifficultyDef, difficulty_fields), .finish = finish_difficulty};

static const Field color_fields[] = {
    FIELD_COLOR(GameColors, background, "background", .initial = COLOR_BLACK,
                .help = "The colour behind everything else."),
    FIELD_COLOR(GameColors, panel, "panel", .initial = 0x0b1424f2, .help = "The colour of the panel behind a menu."),
    FIELD_COLOR(GameColors, text, "text", .initial = 0xe6f1ffff, .help = "The colour of ordinary text."),
    FIELD_COLOR(GameColors, dim, "dim", .initial = 0x8ba2c0ff, .help = "The colour of less important text."),
    FIELD_COLOR(GameColors, accent, "accent", .initial = 0x5fdcffff,
                .help = "The colour of the selected menu item, and of good news."),
    FIELD_COLOR(GameColors, danger, "danger", .initial = 0xff6a58ff,
                .help = "The colour of a boss's life bar, and of bad news."),
};

static const Shape colors_shape = {SHAPE(GameColors, color_fields)};

static const Field icon_fields[] = {
    FIELD_NAME(ActionIcons, jump, "jump", .table = &sprite_table,
               .help = "The picture on the jump button. By default the button shows the action's name."),
    FIELD_NAME(ActionIcons, attack, "attack", .table = &sprite_table,
               .help = "The picture on the attack button. By default the button shows the action's name."),
};

static const Shape icons_shape = {SHAPE(ActionIcons, icon_fields)};

static const Field limit_fields[] = {
    FIELD_INT(GameLimits, bullets, "bullets", .initial = GAME_USUAL_BULLETS, .min = 1, .max = GAME_MOST_BULLETS,
              .help = "The largest number of bullets that can exist at once."),
    FIELD_INT(GameLimits, objects, "objects", .initial = GAME_USUAL_OBJECTS, .min = 1, .max = GAME_MOST_OBJECTS,
              .help = "The largest number of objects that can exist at once. Ships, pods and upgrades are objects, but "
                      "bullets are not."),
};

static void finish_limits(Loader *loader, const Node *node, void *value)
{
    memory_need_check_limits(loader, node, *(const GameLimits *)value);
}

static const Shape limits_shape = {SHAPE(GameLimits, limit_fields), .finish = finish_limits};

static const Field effect_fields[] = {
    FIELD_NAME(GameEffects, hurt, "hurt", .table = &effect_table,
               .help = "The effect that plays where an object is hit."),
    FIELD_NAME(GameEffects, death, "death", .table = &effect_table,
               .help = "The effect that plays where an object dies."),
    FIELD_NAME(GameEffects, score, "score", .table = &effect_table,
               .help = "The effect that plays where points are scored."),
    FIELD_NAME(GameEffects, collect, "collect", .table = &effect_table,
               .help = "The effect that plays where an upgrade or a pickup is collected."),
    FIELD_NAME(GameEffects, arrive, "arrive", .table = &effect_table,
               .help = "The effect that plays where an enemy or a bonus ship appears."),
    FIELD_NAME(GameEffects, blocked, "blocked", .table = &effect_table,
               .help = "The effect that plays where a solid or a shield stops a bullet."),
    FIELD_NAME(GameEffects, won, "won", .table = &effect_table, .help = "The effect that plays when the game is won."),
    FIELD_NAME(GameEffects, lost, "lost", .table = &effect_table,
               .help = "The effect that plays when the game is lost."),
};

static const Shape effects_shape = {SHAPE(GameEffects, effect_fields)};

static const Field banner_fields[] = {
    FIELD_TEXT(BannerDef, caption, "caption",
               .help = "The banner's small upper line. It can contain readouts such as {wave}."),
    FIELD_TEXT(
        BannerDef, text, "text",
        .help =
            "The banner's large line. If it is empty once its readouts are filled in, the caption takes its place."),
    FIELD_FLOAT(BannerDef, size, "size", .initial = 30, .min = 1, .max = 200,
                .help = "The text size of the large line, in pixels on a screen that is 540 pixels high."),
    FIELD_COLOR(BannerDef, color, "color",
                .help = "The colour of the banner's caption and lines. By default `colors.accent`."),
    FIELD_COLOR(BannerDef, band_color, "bandColor",
                .help = "The colour of a band that crosses the playing field behind the banner."),
    FIELD_FLAG(BannerDef, stripes, "stripes", .help = "Whether warning stripes run along the edges of the band."),
};

const Shape banner_shape = {SHAPE(BannerDef, banner_fields)};

static const Field banners_fields[] = {
    FIELD_STRUCT(Banners, wave, "wave", .shape = &banner_shape,
                 .help = "The banner that is shown before an ordinary wave."),
    FIELD_STRUCT(Banners, level, "level", .shape = &banner_shape,
                 .help = "The banner that is shown before the first wave of a level that has a title."),
    FIELD_STRUCT(Banners, boss, "boss", .shape = &banner_shape,
                 .help = "The banner that is shown before a wave in which an enemy has a boss's life bar."),
    FIELD_STRUCT(Banners, place, "scene", .shape = &banner_shape,
                 .help = "The banner that is shown when a scene with a title begins."),
    FIELD_STRUCT(Banners, floor, "floor", .shape = &banner_shape,
                 .help = "The banner that is shown when a dungeon's floor begins."),
};

static const Shape banners_shape = {SHAPE(Banners, banners_fields)};

static const Field menu_sound_fields[] = {
    FIELD_NAME(MenuSounds, move, "move", .table = &sound_table,
               .help = "The sound that plays when the player moves to another menu item."),
    FIELD_NAME(MenuSounds, select, "select", .table = &sound_table,
               .help = "The sound that plays when the player chooses a menu item."),
    FIELD_NAME(MenuSounds, back, "back", .table = &sound_table,
               .help = "The sound that plays when the player leaves a menu."),
    FIELD_NAME(MenuSounds, stored, "stored", .table = &sound_table,
               .help = "The sound that plays when the game has been saved."),
};

static const Shape menu_sounds_shape = {SHAPE(MenuSounds, menu_sound_fields)};

// A replay may be watched in a language, and with fonts, that its player did not have.
static void add_spare_fonts(Loader *loader, const Node *node, GameDef *game)
{
    const Names *files = &loader->content->assets->font_names;
    int32_t *fonts = ARENA_NEW(loader->arena, int32_t, files->count);
    for (int32_t i = 0; i < files->count; i++) {
        Node name = {.kind = NODE_TEXT, .text = files->items[i], .origin = node->origin};
        fonts[i] = loader_resolve(loader, &font_table, &name);
    }
    game->spare_fonts.items = fonts;
    game->spare_fonts.count = files->count;
}

static void finish_game(Loader *loader, const Node *node, void *value)
{
    GameDef *game = value;
    if (loader->is_recorded) {
        add_spare_fonts(loader, node, game);
    }
    if (game->pixel_art && (float)game->height < DEFAULT_HUD_HEIGHT && loader->failures == 0) {
        screens_scale_defaults(loader, (float)game->height / DEFAULT_HUD_HEIGHT);
    }
    rank_set_initial(loader, node_get(node, "rank"), game->rank);
    game->id = game->id[0] ? game->id : loader->content->pack_name;
    game->title = game->title[0] ? game->title : game->id;
}

static const Field game_fields[] = {
    FIELD_TEXT(GameDef, id, "id",
               .help = "The name under which the pack's saves are kept, which a mod from the Mods menu cannot change. "
                       "By default the name of the pack's folder."),
    FIELD_TEXT(GameDef, title, "title",
               .help = "The game's name, which the window and the menu show. By default the game's `id`."),
    FIELD_TEXT(GameDef, tagline, "tagline", .help = "A line that the menu shows under the title."),
    FIELD_INT(GameDef, width, "width", .initial = 640, .min = 160, .max = 8192,
              .help = "The width of the screen, in logical pixels."),
    FIELD_INT(GameDef, height, "height", .initial = 480, .min = 120, .max = 8192,
              .help = "The height of the screen, in logical pixels."),
    FIELD_NAME(GameDef, icon, "icon", .table = &sprite_table, .help = "The picture that is the window's icon."),
    FIELD_NAME(GameDef, logo, "logo", .table = &sprite_table,
               .help = "The picture that the menu shows instead of the title."),
    FIELD_NAME(GameDef, title_background, "titleBackground", .table = &sprite_table,
               .help = "The picture behind the menu. By default the background of the first level."),
    FIELD_NAME(GameDef, title_music, "titleMusic", .table = &sound_table, .deferred = true,
               .help = "The music that plays in the menu."),
    FIELD_FLAG(GameDef, pixel_art, "pixelArt",
               .help = "If true, every picture is drawn with sharp pixels, unless its sprite is `smooth`."),
    FIELD_LIST(GameDef, fonts, "fonts", .of = FIELD_KIND_NAME, .table = &font_table, .lone = true, .most = 64,
               .help = "The font files under fonts/. Each letter comes from the first that has it, and the built-in "
                       "font comes last."),
    FIELD_DERIVED(GameDef, spare_fonts),
    FIELD_STRUCT(GameDef, colors, "colors", .shape = &colors_shape, .help = "The colours of the menus."),
    FIELD_LIST(GameDef, credits, "credits", .of = FIELD_KIND_TEXT, .lone = true, .most = 16,
               .help = "The lines of text at the bottom of the menu."),
    FIELD_MAP(GameDef, difficulties, "difficulties", .shape = &difficulty_shape, .most = 32,
              .help = "The difficulties that the menu offers, by id."),
    FIELD_NAME(GameDef, difficulty, "difficulty", .table = &difficulty_table,
               .help = "The difficulty that is selected until the player chooses another."),
    FIELD_FLOAT(GameDef, rank, "rank", .initial = 0.5, .max = 1,
                .help = "The value with which the variable `rank` starts. Patterns read it to know how hard to be, and "
                        "rules can change it."),
    FIELD_MAP(GameDef, actions, "actions", .shape = &action_shape, .most = INPUT_PACK_ACTIONS,
              .help = "The pack's own input actions, by id. Rules test them with `pressed`, `held` and `released`."),
    FIELD_STRUCT(GameDef, icons, "touchIcons", .shape = &icons_shape,
                 .help = "The pictures on a touch screen's buttons for the built-in actions."),
    FIELD_STRUCT(GameDef, limits, "limits", .shape = &limits_shape,
                 .help = "The largest numbers of bullets and objects that can exist at once."),
    FIELD_STRUCT(GameDef, effects, "effects", .shape = &effects_shape,
                 .help = "The effects that play for common events, unless an object names its own."),
    FIELD_STRUCT(GameDef, banners, "banners", .shape = &banners_shape,
                 .help = "The banners that announce a wave, a scene or a floor."),
    FIELD_STRUCT(GameDef, menu_sounds, "menuSounds", .shape = &menu_sounds_shape, .help = "The sounds of the menus."),
};

static const Shape game_shape = {SHAPE(GameDef, game_fields), .finish = finish_game};

// The id may have come from the folder's name, so the exported entry must state it.
static void export_game(const void *value, json_t *json)
{
    json_object_set_new(json, "id", json_string(((const GameDef *)value)->id));
}

const TableType game_table = {
    .name = "game",
    .noun = "game",
    .help =
        "This table holds the settings of the whole game, such as its title, screen size, colours and difficulties.",
    .shape = &game_shape,
    .single = true,
    .guarded = "id", // Another id would hide the player's saves and options.
    .export_entry = export_game,
};
