// The `game` table: what a pack says about itself.
#pragma once

#include "base/text.h"
#include "content/content.h"
#include "world/input_state.h"

typedef struct {
    Color background, panel, text, dim, accent, danger;
} GameColors;

typedef struct {
    int32_t bullets, objects;
} GameLimits;

// For things that name no effect of their own.
typedef struct {
    int32_t hurt, death, score, collect, arrive, blocked, won, lost;
} GameEffects;

// What is shown in the calm before a wave, or as a scene begins.
typedef struct {
    Text caption, text;
    float size;
    Color color, band_color;
    Flag stripes;
} BannerDef;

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
} DifficultyDef;

// On the touch buttons of the built-in actions.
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
    int32_t icon, logo, title_background, title_music;
    GameColors colors;
    LIST(Text) credits;
    LIST(DifficultyDef) difficulties;
    int32_t difficulty;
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

static inline const GameDef *game_def(const Content *content)
{
    return content_entry(content, &game_table, 0);
}

// The difficulty at an index of its table. NONE gives one that changes nothing.
const DifficultyDef *difficulty_get(const Content *content, int32_t difficulty);

// What scenes call ACTION_FIRE.
#define ACTION_FIRE_ALIAS "attack"

// The name of a built-in action or one of the pack's, or NULL where there is none.
const char *action_name(const GameDef *game, int32_t action);

// The action with this name, or NONE.
int32_t action_find(const GameDef *game, const char *name);

// For a `finish`: the action that a text names, or NONE after reporting that there is none.
int32_t action_resolve(Loader *loader, const Node *name, const GameDef *game);

// Offers the name of every action.
void actions_suggest(const GameDef *game, Suggestion *suggestion);

// Whether a mode has one of the pack's actions.
bool action_is_in_mode(const ActionDef *action, int32_t mode);
