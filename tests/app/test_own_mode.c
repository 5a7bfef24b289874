// Adds a mode of its own, as any program can, and plays, draws, saves and replays it in the real game.
//
// In this mode a basket moves along a row of apples. The game is won when the basket has picked them all.
#include "app/loading.h"
#include "app/mode_menu.h"
#include "app/rig.h"
#include "app/settings.h"
#include "cli/sim.h"
#include "input/control_scheme.h"
#include "storage/replays/replay_folder.h"
#include "support/packs.h"
#include "ui/mode_view.h"
#include "ui/readouts.h"
#include "world/player.h"
#include "world/prefabs.h"
#include "world/state.h"
#include "world/transform.h"

enum { MOST_APPLES = 8, BASKET_SPEED = 2, APPLE_RADIUS = 8, ROW_Y = 120 };

#define APPLE_COLOR 0xff0000ffU
#define BASKET_COLOR 0x0000ffffU

// This part defines the table.

typedef struct {
    int32_t basket;
    LIST(float) apples;
} OrchardDef;

static const Field orchard_fields[] = {
    FIELD_NAME(OrchardDef, basket, "basket", .table = &prefab_table, .required = true, .help = "What picks apples."),
    FIELD_LIST(OrchardDef, apples, "apples", .of = FIELD_KIND_FLOAT, .most = MOST_APPLES, .help = "Each apple's x."),
};

static const Shape orchard_shape = {SHAPE(OrchardDef, orchard_fields)};
static const TableType orchard_table = {
    .name = "orchards", .noun = "orchard", .help = "Rows of apples.", .shape = &orchard_shape};

// This part defines the pools.

typedef struct {
    int32_t orchard;
    ObjectId basket;
} Harvest;

typedef struct {
    float x;
} Apple;

static const Field harvest_fields[] = {
    FIELD_NAME(Harvest, orchard, "orchard", .table = &orchard_table, .help = "The orchard that is being played."),
    FIELD_OBJECT(Harvest, basket, "basket", .help = "The object that the player moves."),
};
static const Field apple_fields[] = {FIELD_FLOAT(Apple, x, "x", .help = "Where the apple hangs.")};

static const Shape harvest_shape = {SHAPE(Harvest, harvest_fields)};
static const Shape apple_shape = {SHAPE(Apple, apple_fields)};
static const PoolType harvest_pool = {.name = "harvest", .shape = &harvest_shape, .single = true};
static const PoolType apple_pool = {.name = "apples", .shape = &apple_shape, .fixed = MOST_APPLES};

// This part defines the mode.

static Harvest *harvest_of(const World *world)
{
    return world_pool(world, &harvest_pool)->items;
}

static void declare(Schema *schema)
{
    schema_add_table(schema, &orchard_table);
    pool_register(schema, &harvest_pool);
    pool_register(schema, &apple_pool);
}

static int32_t first_place(const Content *content)
{
    return content_count(content, &orchard_table) > 0 ? 0 : NONE;
}

static int32_t place(const World *world)
{
    return harvest_of(world)->orchard;
}

// The field is half as large as the screen, so the view has to scale it.
static void prepare(World *world)
{
    world->areas[AREA_FIELD] = (Rect){0, 0, 320, 240};
}

static void plant(World *world, int32_t orchard)
{
    const OrchardDef *def = content_entry(world->content, &orchard_table, orchard);
    prepare(world);
    ObjectId basket = blueprint_spawn(world, prefab_get(world->content, def->basket), NO_OBJECT, (Vec2){20, ROW_Y});
    *harvest_of(world) = (Harvest){orchard, basket};
    world_pool(world, &apple_pool)->count = 0;
    for (int32_t i = 0; i < def->apples.count; i++) {
        world_append(world, world_pool(world, &apple_pool), &(Apple){def->apples.items[i]});
    }
}

static void start(World *world, const GameOptions *options)
{
    plant(world, options->place);
}

static void retry(World *world)
{
    world->state->status = STATUS_PLAYING;
    object_destroy_all(world);
    plant(world, place(world));
}

static void end_step(World *world)
{
    ObjectId basket = harvest_of(world)->basket;
    float x = transform_world(world, basket)->position.x + BASKET_SPEED * input_move(player_input(world, 0)).x;
    transform_teleport(world, basket, (Vec2){x, ROW_Y});
    Pool *pool = world_pool(world, &apple_pool);
    Apple *apples = pool->items;
    for (int32_t i = pool->count - 1; i >= 0; i--) {
        if (fabsf(apples[i].x - x) < APPLE_RADIUS) {
            apples[i] = apples[--pool->count];
            player_add_score(world, 0, 10);
        }
    }
    if (pool->count == 0) {
        world_finish(world, STATUS_WON);
    }
}

static const char *const readouts[] = {"applesLeft", NULL};

static const Mode orchard_mode = {
    .name = "orchard",
    .place_key = "orchard",
    .places = &orchard_table,
    .declare = declare,
    .first_place = first_place,
    .place = place,
    .prepare = prepare,
    .start = start,
    .retry = retry,
    .end_step = end_step,
    .readouts = readouts,
};

// This part defines the view and the controls.

static void draw(const ViewFrame *frame)
{
    mode_view_draw_plain(frame);
    Projection projection = mode_view_projection(frame);
    float radius = APPLE_RADIUS * projection.lens.zoom;
    const Pool *apples = world_pool(frame->world, &apple_pool);
    for (int32_t i = 0; i < apples->count; i++) {
        Vec2 centre = projection_to_screen(&projection, (Vec2){((const Apple *)pool_at(apples, i))->x, ROW_Y});
        shape_fill(frame->canvas, rect_around(centre, (Vec2){radius, radius}), radius, APPLE_COLOR);
    }
}

static const char *readout(const Ui *ui, const World *world, int32_t index)
{
    (void)index;
    return arena_format(ui->frame, "%d", world_pool(world, &apple_pool)->count);
}

static void add_statistics(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    (void)in_full;
    statistics_add_readout(menu, ui, world, "stat.apples", "{applesLeft}");
}

static const ModeView orchard_view = {.draw = draw, .readout = readout, .add_statistics = add_statistics};

static const Binding orchard_bindings[] = {{ACTION_FIRE, .buttons = {BUTTON_KEY(P)}}};
static const ControlScheme orchard_controls = {.bindings = orchard_bindings, .binding_count = 1, .sticks = 1};

// This part holds the tests.

static const char orchards[] =
    "{'game': {'id': 'orchards'},"
    " 'prefabs': {'basket': {'render': {'type': 'rectangle', 'width': 20, 'height': 20, 'color': '#0000ff'}}},"
    " 'orchards': {'north': {'basket': 'basket', 'apples': [60, 160]}},"
    " 'strings': {'mode.orchard': 'Harvest', 'mode.orchard.hint': 'Pick every apple.', 'stat.apples': 'Apples'}}";

static Schema schema_without_view(void)
{
    Schema schema = game_schema();
    mode_register(&schema, &orchard_mode);
    return schema;
}

static Schema schema_with_view(void)
{
    Schema schema = schema_without_view();
    mode_view_register(&schema, &orchard_mode, &orchard_view);
    control_scheme_register(&schema, &orchard_mode, &orchard_controls);
    return schema;
}

// Opens a pack that has nothing but orchards.
static void open_game(Schema schema)
{

    rig_open_with(&schema, ARGUMENTS("--pack", packs_mod(orchards).folder, "--size", "640x480"));
    assert_int_equal(rig_problems()->count, 0);
}

static void move_right(int32_t steps)
{
    push_key(SDL_SCANCODE_RIGHT, true);
    run_frames(1);
    skip_steps(steps);
    push_key(SDL_SCANCODE_RIGHT, false);
    run_frames(2);
}

// Returns the colour that the window shows at a point of the row.
static Color color_at(int32_t x)
{
    return pixel_at(2 * x, 2 * ROW_Y);
}

TEST(the_mode_is_played_and_drawn_through_its_view)
{
    open_game(schema_with_view());
    choose_item(DEVICE_KEYS, "title.play");
    run_frames(1);
    assert_screen("play");
    assert_int_equal(color_at(20), BASKET_COLOR);
    assert_int_equal(color_at(60), APPLE_COLOR);
    assert_string_equal(readouts_fill_in(rig_ui(), "{applesLeft} [{wave}] {attackKeys}", rig_world()), "2 [] P");

    move_right(40);
    assert_int_equal(color_at(20), COLOR_BLACK);
    assert_int_equal(color_at(60), COLOR_BLACK);
    assert_int_equal(color_at(100), BASKET_COLOR);
    assert_int_equal(color_at(160), APPLE_COLOR);
    take_picture("own-mode");
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_string_equal(shown_fact("stat.apples"), "1");
}

TEST(a_mode_without_a_view_is_visible_and_playable)
{
    open_game(schema_without_view());
    choose_item(DEVICE_KEYS, "title.play");
    move_right(40);
    assert_int_equal(color_at(100), BASKET_COLOR);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_string_equal(shown_fact("stat.score"), "10");

    choose_item(DEVICE_KEYS, "gameEnd.retry");
    choose_item(DEVICE_KEYS, "ask.retryYes");
    assert_int_equal(world_pool(rig_world(), &apple_pool)->count, 2);
    move_right(80);
    run_until_screen("end");
    assert_string_equal(screens_menu(app).text, "You have won.\nPlace among your best: 1");
}

TEST(the_mode_is_offered_beside_the_others_and_started_by_its_own_option)
{
    Schema schema = schema_with_view();
    const char *mod = packs_mod(orchards).folder;
    rig_open_with(&schema, ARGUMENTS("--pack", sample_pack(), "--mod", mod, "--size", "640x480"));
    choose_item(DEVICE_KEYS, "title.play");
    assert_true(has_item("mode.shooter"));
    assert_string_equal(item_shown("mode.orchard").hint, "Pick every apple.");
    choose_item(DEVICE_KEYS, "mode.orchard");
    assert_ptr_equal(game_mode(rig_world()), &orchard_mode);

    rig_open_with(&schema, ARGUMENTS("--pack", sample_pack(), "--mod", mod, "--orchard", "north"));
    assert_ptr_equal(game_mode(rig_world()), &orchard_mode);
}

static void describe_gate(App *owner, const Screen *screen, Menu *menu)
{
    (void)screen;
    screens_add_back(owner, menu);
}

TEST(the_mode_can_open_a_menu_of_its_own_before_its_game)
{
    static const ScreenType gate_screen = {.name = "gate", .describe = describe_gate};
    static const ModeMenu orchard_menu = {.start_screen = &gate_screen};
    Schema schema = schema_with_view();
    mode_menu_register(&schema, &orchard_mode, &orchard_menu);
    open_game(schema);
    choose_item(DEVICE_KEYS, "title.play");
    assert_screen("gate");
    choose_item(DEVICE_KEYS, "menu.back");
    assert_screen("title");
}

TEST(a_save_of_the_mode_loads_and_its_replay_verifies)
{
    Schema schema = schema_with_view();
    open_game(schema);
    choose_item(DEVICE_KEYS, "title.play");
    move_right(40);
    tap_key(SDL_SCANCODE_ESCAPE);
    uint64_t saved = state_hash(rig_world());

    open_game(schema);
    choose_item(DEVICE_KEYS, "title.load");
    assert_string_equal(screens_menu(app).items[0].cells[1], "Harvest");
    assert_string_equal(screens_menu(app).items[0].cells[2], "north");
    tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(state_hash(rig_world()), saved);

    choose_item(DEVICE_KEYS, "pause.resume");
    move_right(40);
    run_until_screen("end");
    uint64_t ended = state_hash(rig_world());
    const Records *records = rig_records();
    assert_int_equal(records->history.best->summary.score, 20);
    char *replay = formatted("%s", replay_folder_find(records->folder, records->history.best->replay, testing_arena()));
    assert_int_equal(sim_main(3, (char *[]){formatted("sim"), formatted("verify"), replay, NULL}, &schema), 0);

    loading_watch_replay(app, replay);
    assert_int_equal(world_pool(rig_world(), &apple_pool)->count, 2);
    session_seek(rig_session(), rig_session()->watched->playback.length, INT64_MAX);
    assert_int_equal(state_hash(rig_world()), ended);
}

TEST(the_players_bindings_for_the_mode_are_kept_under_its_name)
{
    open_game(schema_with_view());
    Bindings *bindings = &app->bindings[mode_index(rig_content(), &orchard_mode)];
    bindings_assign(bindings, (int32_t)(bindings_find(bindings, ACTION_FIRE) - bindings->items), BUTTON_KEY(O));
    settings_changed(app);
    open_game(schema_with_view());
    assert_int_equal(bindings_find(rig_ui()->bindings, ACTION_FIRE)->buttons[0], BUTTON_KEY(O));
    assert_contains(read_text(formatted("%s/save.json", rig_records()->folder)), "\"orchard\"");
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_mode_is_played_and_drawn_through_its_view),
        RIG_TEST(a_mode_without_a_view_is_visible_and_playable),
        RIG_TEST(the_mode_is_offered_beside_the_others_and_started_by_its_own_option),
        RIG_TEST(the_mode_can_open_a_menu_of_its_own_before_its_game),
        RIG_TEST(a_save_of_the_mode_loads_and_its_replay_verifies),
        RIG_TEST(the_players_bindings_for_the_mode_are_kept_under_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
