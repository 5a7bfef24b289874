// Computes the playing field and the areas of the enemies and the hero from the margins in `gameArea`.
#include "modes/shooter/game_area.h"

#include "content/loader.h"

typedef struct {
    float top, left, bottom, right;
    float enemy_bottom, hero_top;
    float padding;
    Rect areas[AREA_COUNT];
} GameAreaDef;

static void finish_area(Loader *loader, const Node *node, void *value)
{
    GameAreaDef *def = value;
    const GameDef *game = game_def(loader->content);
    float height = (float)game->height;
    Rect field =
        rect_grow((Rect){def->left, def->top, (float)game->width - def->right, height - def->bottom}, -def->padding);
    float enemy_bottom = node_get(node, "enemyBottom") ? def->enemy_bottom : height / 3;
    float hero_top = node_get(node, "heroTop") ? def->hero_top : enemy_bottom;
    Rect enemies = {field.left, field.top, field.right, float_min(height - enemy_bottom - def->padding, field.bottom)};
    Rect hero = {field.left, float_max(height - hero_top + def->padding, field.top), field.right, field.bottom};

    const char *empty = NULL;
    if (field.left >= field.right || field.top >= field.bottom) {
        empty = "the field";
    } else if (enemies.top >= enemies.bottom) {
        empty = "the enemies";
    } else if (hero.top >= hero.bottom) {
        empty = "the hero";
    }
    if (empty) {
        loader_error(loader, node, "out-of-range", "\"gameArea\" leaves no room for %s on a screen of %dx%d", empty,
                     game->width, game->height);
        return;
    }
    def->areas[AREA_FIELD] = field;
    def->areas[AREA_ENEMIES] = enemies;
    def->areas[AREA_HERO] = hero;
}

static const Field area_fields[] = {
    FIELD_FLOAT(GameAreaDef, top, "top", .max = 8192,
                .help = "The distance from the top of the screen to the playing field, in pixels."),
    FIELD_FLOAT(GameAreaDef, left, "left", .max = 8192,
                .help = "The distance from the left edge of the screen to the playing field, in pixels."),
    FIELD_FLOAT(GameAreaDef, bottom, "bottom", .max = 8192,
                .help = "The distance from the bottom of the screen to the playing field, in pixels."),
    FIELD_FLOAT(GameAreaDef, right, "right", .max = 8192,
                .help = "The distance from the right edge of the screen to the playing field, in pixels."),
    FIELD_FLOAT(GameAreaDef, enemy_bottom, "enemyBottom", .max = 8192,
                .help = "The distance from the bottom of the screen to the bottom of the enemies' area, in pixels. By "
                        "default a third of the screen's height."),
    FIELD_FLOAT(GameAreaDef, hero_top, "heroTop", .max = 8192,
                .help = "The distance from the bottom of the screen to the top of the hero's area, in pixels. By "
                        "default the same as `enemyBottom`."),
    FIELD_FLOAT(GameAreaDef, padding, "padding", .max = 8192,
                .help = "An extra margin inside the playing field, the enemies' area and the hero's area, in pixels."),
    FIELD_DERIVED(GameAreaDef, areas),
};

static const Shape area_shape = {SHAPE(GameAreaDef, area_fields), .finish = finish_area};

const TableType game_area_table = {
    .name = "gameArea",
    .noun = "game area",
    .help = "This table sets the edges of the shooter's playing field, and of the areas in which the hero and the "
            "enemies fly.",
    .shape = &area_shape,
    .single = true,
};

Rect game_area_get(const Content *content, Area area)
{
    return ((const GameAreaDef *)content_entry(content, &game_area_table, 0))->areas[area];
}
