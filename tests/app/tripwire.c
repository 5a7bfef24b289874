// Declares the tripwire component, and installs mods.
#include "app/tripwire.h"

#include "world/component.h"

void (*tripwire_on_load)(void);
void (*tripwire_on_step)(void);

typedef struct {
    int32_t unused;
} TripwireDef;

typedef struct {
    Component base;
} Tripwire;

static void finish(Loader *loader, const Node *node, void *value)
{
    (void)loader;
    (void)node;
    (void)value;
    if (tripwire_on_load) {
        tripwire_on_load();
    }
}

static void update(World *world, ComponentSpan span)
{
    (void)world;
    if (tripwire_on_step && span.count > 0) {
        tripwire_on_step();
    }
}

static const Field def_fields[] = {FIELD_INT(TripwireDef, unused, "unused", .help = "A shape needs a field.")};
static const Shape def_shape = {SHAPE(TripwireDef, def_fields), .finish = finish};
static const Field state_fields[] = {FIELD_COMPONENT(Tripwire, base)};
static const Shape state_shape = {SHAPE(Tripwire, state_fields)};

static const ComponentType tripwire_component = {
    .part = {.name = "tripwire", .settings = &def_shape, .help = "Calls the test."},
    .state = &state_shape,
    .phase = PHASE_ANIMATION,
    .update = update,
};

const Schema *tripwire_schema(void)
{
    static Schema schema;
    schema = game_schema();
    component_register(&schema, &tripwire_component);
    return &schema;
}

void install_mod(const char *name, const char *json)
{
    write_text(rig_save_folder(), formatted("mods/%s/content/mod.json", name), quoted(json));
}

void switch_mod_from_title(const char *name)
{
    choose_item(DEVICE_MOUSE, "title.mods");
    choose_item(DEVICE_MOUSE, name);
    choose_item(DEVICE_MOUSE, "mods.state");
    tap_key(SDL_SCANCODE_ESCAPE);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_screen("title");
}
