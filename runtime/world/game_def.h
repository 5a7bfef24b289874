// The `game` table, which holds a pack's title, size, colours, difficulties, input actions and limits.
#pragma once

#include "base/text.h"
#include "content/content.h"
#include "world/input_state.h"

typedef struct {
    Color background, panel, text, dim, accent, danger;
} GameColors;

enum {
    GAME_USUAL_BULLETS = 100000,
    GAME_MOST_BULLETS = 4000000,
    GAME_USUAL_OBJECTS = 10000,
    GAME_MOST_OBJECTS = 1000000
};

typedef struct {
    int32_t bullets, objects;
} GameLimits;

// The default effects, for objects that name no effect of their own. Each is an index in effect_table, or NONE.
typedef struct {
    int32_t hurt, death, score, collect, arrive, blocked, won, lost;
} GameEffects;

// A banner, which is shown in the pause before a wave, or as a scene or a floor begins.
typedef struct {
    Text caption, text;
    float size;
    Color color, band_color;
    Flag stripes;
} BannerDef;

extern const Shape banner_shape;

typedef struct {
    BannerDef wave, level, boss, place, floor;
} Banners;

typedef struct {
    int32_t move, select, back, stored;
} MenuSounds;

typedef struct {
    Text id;
    Text title, description;
    int32_t order;
    float enemy_life, enemy_shot_speed, enemy_wait;
    int32_t extra_life;
    float extra_rank;
} DifficultyDef;

// The sprites on the touch buttons of the built-in actions.
typedef struct {
    int32_t jump, attack;
} ActionIcons;

typedef struct {
    Text id;
    LIST(Text) keys;
    LIST(Text) buttons;
    Flag touch;
    int32_t icon;
    LIST(int32_t) modes; // in mode_table; an empty list means all modes
} ActionDef;

typedef struct {
    Text id, title, tagline;
    int32_t width, height;
    Flag pixel_art;
    int32_t icon, logo, title_background, title_music;
    LIST(int32_t) fonts;       // in font_table
    LIST(int32_t) spare_fonts; // in a replay, every font file at hand
    GameColors colors;
    LIST(Text) credits;
    LIST(DifficultyDef) difficulties;
    int32_t difficulty;
    float rank;
    LIST(ActionDef) actions;
    ActionIcons icons;
    GameLimits limits;
    GameEffects effects;
    Banners banners;
    MenuSounds menu_sounds;
} GameDef;

// The registered modes, by name. Each entry is a Mode.
extern const TableType mode_table;

extern const TableType game_table;
extern const TableType difficulty_table; // derived from `game.difficulties`

// Returns the content's `game` entry. The pointer is valid for as long as the content.
static inline const GameDef *game_def(const Content *content)
{
    return (const GameDef *)content_entry(content, &game_table, 0);
}

// Returns the difficulty at an index of difficulty_table. For NONE it returns a difficulty that changes nothing. The
// pointer is valid for as long as the content.
const DifficultyDef *difficulty_get(const Content *content, int32_t difficulty);

// The name that scenes use for ACTION_FIRE.
#define ACTION_FIRE_ALIAS "attack"

// Returns the name of a built-in action or of one of the pack's actions, or NULL if no action has this number. `action`
// must not be negative. The text lasts as long as the content.
const char *action_name(const GameDef *game, int32_t action);

// Returns the action with this name in any letter case, or NONE.
int32_t action_find(const GameDef *game, const char *name);

// Returns the action that a text node names. If there is none, it reports an error and returns NONE. Call it from a
// shape's `finish`.
int32_t action_resolve(Loader *loader, const Node *name, const GameDef *game);

// Offers the name of every action as a correction for a misspelled word.
void actions_suggest(const GameDef *game, Suggestion *suggestion);

// Returns whether a mode has one of the pack's actions. `mode` is an index in mode_table.
bool action_is_in_mode(const ActionDef *action, int32_t mode);
