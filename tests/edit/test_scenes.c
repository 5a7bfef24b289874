// Tests edits to a scene's objects, components, areas and tiles, and to a room's layout.
#include "edit/desk.h"
#include "edit/equipping.h"
#include "edit/layers.h"
#include "edit/outlines.h"
#include "kit/hurtbox.h"
#include "kit/motion.h"
#include "kit/physics/path.h"
#include "modes/dungeon/dungeon.h"
#include "modes/scene/scene.h"

#include <string.h>

static const char scene[] =
    "{\n"
    "  'game': { 'id': 'sample' },\n"
    "  'tilesets': { 'rock': { 'size': 10, 'tiles': { 'wall': { 'char': '█', 'solid': true } } } },\n"
    "  'prefabs': {\n"
    "    'trap': { 'sprite': 'hero.png', 'components': { 'hitbox': { 'width': 20, 'height': 10 } } },\n"
    "    'crate': { 'sprite': 'hero.png', 'body': { 'type': 'dynamic' } },\n"
    "    'pillar': { 'sprite': 'hero.png', 'body': { 'type': 'static' }, 'components': { 'solid': {} } }\n"
    "  },\n"
    "  'scenes': { 'cave': {\n"
    "    'tileMaps': [{ 'tileset': 'rock', 'rows': [\n"
    "      '█..█', // the roof\n"
    "      '██'\n"
    "    ] }],\n"
    "    'solids': [{ 'left': 0, 'top': 200, 'width': 50, 'height': 10 }, { 'points': [[0, 0], [9, 9], [0, 9]] }],\n"
    "    'objects': [\n"
    "      { 'prefab': 'trap', 'position': [50, 60] },\n"
    "      { 'name': 'bare' },\n"
    "      { 'prefab': 'crate' },\n"
    "      { 'prefab': 'pillar' }\n"
    "    ]\n"
    "  } }\n"
    "}\n";

enum { BOX, SLOPE, TRAP, BARE, PIECE_COUNT = 6 };

static const char *pack;

static const Board *cave(void)
{
    return desk_board(&scene_mode, "cave");
}

static void open_cave(void)
{
    pack = packs_create(scene).folder;
    DESK_OPEN(pack);
    assert_int_equal(cave()->piece_count, PIECE_COUNT);
}

#define assert_scene_with(from, to) assert_saved_with(pack, "game.json", scene, from, to)

TEST(an_area_from_a_prefab_is_overridden_for_the_one_object)
{
    open_cave();
    Outlines outlines = outlines_of(cave(), &cave()->pieces[TRAP], false);
    assert_int_equal(outlines.count, 1);
    EDIT(outline_resize(&desk.drafts, outlines.items, (Rect){-10, -5, 30, 5}));
    assert_scene_with("[50, 60]", "[50, 60], 'components': { 'hitbox': { 'width': 40, 'offset': { 'x': 10 } } }");
    assert_memory_equal(&outlines_of(cave(), &cave()->pieces[TRAP], false).items->box, (&(Rect){-10, -5, 30, 5}),
                        sizeof(Rect));
}

TEST(an_area_of_the_kind_changes_the_prefab)
{
    open_cave();
    EDIT(outline_resize(&desk.drafts, outlines_of(cave(), &cave()->pieces[TRAP], true).items, (Rect){-10, -8, 10, 8}));
    assert_scene_with("'width': 20, 'height': 10", "'width': 20, 'height': 16");
}

TEST(a_box_is_resized_and_a_polygon_moves_by_all_its_points)
{
    open_cave();
    EDIT(outline_resize(&desk.drafts, outlines_of(cave(), &cave()->pieces[BOX], false).items, (Rect){0, 190, 50, 210}));
    EDIT(board_move(&desk.drafts, &cave()->pieces[SLOPE], (Vec2){10, 0}));
    assert_scene_with("200, 'width': 50, 'height': 10 }, { 'points': [[0, 0], [9, 9], [0, 9]]",
                      "190, 'width': 50, 'height': 20 }, { 'points': [[10, 0], [19, 9], [10, 9]]");
}

TEST(a_struct_that_needs_several_numbers_can_be_begun_with_one)
{
    open_cave();
    SET("scenes.cave.camera.bounds.width", "900");
    assert_contains(desk_saved(pack, "game.json"), quoted("'bounds': { 'width': 900, 'height': 16 }"));
}

TEST(a_component_comes_with_what_it_requires)
{
    open_cave();
    assert_contains(equipping_describe(cave()->pieces[BARE].address, &path_component), "motion and a");
    EDIT(equipping_add(&desk.drafts, cave()->pieces[BARE].address, &path_component));
    assert_non_null(component_get(cave()->game->world, cave()->pieces[BARE].id, &motion_component));

    open_cave();
    assert_string_equal(equipping_describe(cave()->pieces[TRAP].address, &hurtbox_component), "health");
    EDIT(equipping_add(&desk.drafts, cave()->pieces[TRAP].address, &hurtbox_component));
    assert_scene_with("[50, 60]", "[50, 60], 'components': { 'health': {}, 'hurtbox': {} }");
}

TEST(every_component_can_be_added_to_every_sort_of_object)
{
    open_cave();
    const char *refusals = "";
    for (int32_t piece = TRAP; piece < PIECE_COUNT; piece++) {
        for (int32_t i = 0; i < desk.content->schema.part_count; i++) {
            const ComponentType *type = (const ComponentType *)desk.content->schema.parts[i];
            if (!equipping_offers(cave()->pieces[piece].address, type)) {
                continue;
            }
            drafts_begin(&desk.drafts);
            const char *refusal = desk_commit(equipping_add(&desk.drafts, cave()->pieces[piece].address, type));
            if (refusal) {
                refusals =
                    formatted("%s%s on %s: %s\n", refusals, type->part.name, cave()->pieces[piece].name, refusal);
            } else {
                assert_non_null(
                    address_member(address_member(cave()->pieces[piece].address, "components"), type->part.name)->node);
                assert_true(drafts_undo(&desk.drafts));
                assert_null(desk_load());
            }
        }
    }
    assert_string_equal(refusals, "");
}

#define PAINT(board, character, ...) \
    EDIT(layer_paint((board)->layers, &desk.drafts, (Cell[]){__VA_ARGS__}, COUNT_OF(((Cell[]){__VA_ARGS__})), \
                     character))

TEST(painting_counts_characters_and_rewrites_only_its_rows)
{
    open_cave();
    PAINT(cave(), "█", {2, 0});
    PAINT(cave(), ".", {0, 0});
    assert_scene_with("'█..█'", "'..██'");
}

TEST(a_map_grows_under_a_tile_and_not_under_the_eraser)
{
    open_cave();
    PAINT(cave(), ".", {9, 1}, {0, 7});
    assert_int_equal(drafts_unsaved(&desk.drafts), 0);
    PAINT(cave(), "█", {4, 1}, {1, 3});
    assert_scene_with("'██'\n", "'██..█',\n      '',\n      '.█'\n");
}

TEST(a_room_that_extends_another_gets_rows_of_its_own)
{
    const char *mod = packs_mod("{}").folder;
    DESK_OPEN(TEST_HOME "/starters/dungeon", mod);
    PAINT(desk_board(&dungeon_mode, "shop"), "#", {2, 1});
    assert_contains(desk_saved(mod, "edits.json"),
                    quoted("'shop': {\n      'rows': [\n        '#.............#',\n        '..#............',\n"));
    assert_string_equal(address_at("rooms.treasure.rows[1]")->node->text, "...............");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(an_area_from_a_prefab_is_overridden_for_the_one_object),
        DESK_TEST(an_area_of_the_kind_changes_the_prefab),
        DESK_TEST(a_box_is_resized_and_a_polygon_moves_by_all_its_points),
        DESK_TEST(a_struct_that_needs_several_numbers_can_be_begun_with_one),
        DESK_TEST(a_component_comes_with_what_it_requires),
        DESK_TEST(every_component_can_be_added_to_every_sort_of_object),
        DESK_TEST(painting_counts_characters_and_rewrites_only_its_rows),
        DESK_TEST(a_map_grows_under_a_tile_and_not_under_the_eraser),
        DESK_TEST(a_room_that_extends_another_gets_rows_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
