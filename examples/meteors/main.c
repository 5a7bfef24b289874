// Starcrypt with one more mode, in which the player dodges falling meteors until the time is up. The mod beside this
// file has a shower to play. The first command plays it, and the second simulates it:
//
//     starcrypt-meteors --mod examples/meteors/mod --shower drizzle
//     starcrypt-meteors run --mod examples/meteors/mod --shower drizzle --steps 300
#include "app/app.h"
#include "cli/sim.h"
#include "kit/heroes.h"
#include "modes/mode.h"
#include "render/canvas/shapes.h"
#include "ui/mode_view.h"
#include "world/prefabs.h"

#include <string.h>

// A shower is this mode's kind of place, as a wave is the shooter's.
typedef struct {
    int32_t hero, meteor;
    int32_t every, steps;
} ShowerDef;

static const Field shower_fields[] = {
    FIELD_NAME(ShowerDef, hero, "hero", .table = &prefab_table, .required = true, .help = "The player's object."),
    FIELD_NAME(ShowerDef, meteor, "meteor", .table = &prefab_table, .required = true, .help = "The object that falls."),
    FIELD_INT(ShowerDef, every, "every", .initial = 20, .min = 1, .help = "The steps from one meteor to the next."),
    FIELD_INT(ShowerDef, steps, "steps", .initial = 1200, .min = 1, .help = "How long the player must survive."),
};

static const Shape shower_shape = {SHAPE(ShowerDef, shower_fields)};

static const TableType shower_table = {
    .name = "showers", .noun = "shower", .help = "Meteor showers to survive.", .shape = &shower_shape};

// The mode keeps its state in a pool with a single item.
typedef struct {
    int32_t shower;
    int32_t elapsed;
} Progress;

static const Field progress_fields[] = {
    FIELD_NAME(Progress, shower, "shower", .table = &shower_table, .required = true,
               .help = "The shower that is being played."),
    FIELD_INT(Progress, elapsed, "elapsed", .min = 0, .help = "How many steps the player has survived."),
};

static const Shape progress_shape = {SHAPE(Progress, progress_fields)};

static const PoolType progress_pool = {.name = "showerProgress", .shape = &progress_shape, .single = true};

static Progress *progress_of(const World *world)
{
    return world_pool(world, &progress_pool)->items;
}

static const ShowerDef *shower_of(const World *world)
{
    return content_entry(world->content, &shower_table, progress_of(world)->shower);
}

static void declare(Schema *schema)
{
    schema_add_table(schema, &shower_table);
    pool_register(schema, &progress_pool);
}

static int32_t first_place(const Content *content)
{
    return content_count(content, &shower_table) > 0 ? 0 : NONE;
}

static int32_t place(const World *world)
{
    return progress_of(world)->shower;
}

static void prepare(World *world)
{
    world->areas[AREA_FIELD] = (Rect){0, 0, 640, 480};
}

static void begin_shower(World *world, int32_t shower)
{
    *progress_of(world) = (Progress){.shower = shower};
    prepare(world);
    blueprint_spawn(world, prefab_get(world->content, shower_of(world)->hero), NO_OBJECT, (Vec2){320, 400});
}

static void start(World *world, const GameOptions *options)
{
    begin_shower(world, options->place);
}

static void retry(World *world)
{
    world->state->status = STATUS_PLAYING;
    object_destroy_all(world);
    begin_shower(world, place(world));
}

static void end_step(World *world)
{
    const ShowerDef *shower = shower_of(world);
    int32_t elapsed = ++progress_of(world)->elapsed;
    if (players_are_out(world)) {
        world_finish(world, STATUS_LOST);
    } else if (elapsed >= shower->steps) {
        world_finish(world, STATUS_WON);
    } else if (elapsed % shower->every == 0) {
        float x = random_float(&world->state->combat, 0, world->areas[AREA_FIELD].right);
        blueprint_spawn(world, prefab_get(world->content, shower->meteor), NO_OBJECT, (Vec2){x, -20});
        player_add_score(world, 0, 10);
    }
}

static const Mode meteors_mode = {
    .name = "meteors",
    .place_key = "shower",
    .places = &shower_table,
    .declare = declare,
    .first_place = first_place,
    .place = place,
    .prepare = prepare,
    .start = start,
    .retry = retry,
    .end_step = end_step,
};

// Draws the objects as usual, and then a bar along the bottom that shows how much of the shower is over.
static void draw(const ViewFrame *frame)
{
    mode_view_draw_plain(frame);
    float share = (float)progress_of(frame->world)->elapsed / (float)shower_of(frame->world)->steps;
    Rect bar = frame->field;
    bar.top = bar.bottom - 6;
    bar.right = float_mix(bar.left, bar.right, share);
    shape_fill(frame->canvas, bar, 0, 0x8dffb8ff);
}

static int32_t hud(const World *world)
{
    return mode_view_find_screen(world->content, "sceneScreen");
}

static const ModeView meteors_mode_view = {.screen = hud, .draw = draw};

int main(int argc, char **argv)
{
    Schema schema = game_schema();
    mode_register(&schema, &meteors_mode);
    mode_view_register(&schema, &meteors_mode, &meteors_mode_view);
    bool simulates = argc > 1 && (strcmp(argv[1], "run") == 0 || strcmp(argv[1], "verify") == 0);
    return simulates ? sim_main(argc, argv, &schema) : app_main(argc, argv, &schema);
}
