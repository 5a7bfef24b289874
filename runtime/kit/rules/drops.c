// Looks a drop up in the tables that modes have registered, and implements the action `dropItem`.
#include "kit/rules/drops.h"

#include "base/trig.h"
#include "kit/scripts/routine.h"
#include "world/prefabs.h"
#include "world/transform.h"
#include "world/work.h"

// Its address marks the kinds of drop among a schema's items.
static const char drop_kind_kind;

static void drop_prefab(World *world, int32_t entry, Vec2 place)
{
    prefab_spawn(world, entry, place);
}

static const DropKind prefab_kind = {&prefab_table, NULL, drop_prefab, prefab_get};

void drop_kind_register(Schema *schema, const DropKind *kind)
{
    schema_add_item(schema, &drop_kind_kind, kind->table->name, kind);
}

static void look_in(Loader *loader, const DropKind *kind, const Node *name, Drop *drop, Suggestion *suggestion)
{
    if (content_find(loader->content, kind->table, name->text) == NONE) {
        loader_suggest(loader, suggestion, &content_table(loader->content, kind->table)->ids);
    } else if (drop->count < DROP_MOST_MEANINGS) {
        drop->entries[drop->count] = loader_resolve(loader, kind->table, name);
        drop->kinds[drop->count++] = kind;
    }
}

Drop drop_resolve(Loader *loader, const Node *name)
{
    Drop drop = {0};
    Suggestion suggestion = {.word = name->text};
    const char *nouns = "";
    int32_t cursor = 0;
    for (const SchemaItem *item; (item = schema_next_item(&loader->content->schema, &drop_kind_kind, &cursor));) {
        const DropKind *kind = item->value;
        look_in(loader, kind, name, &drop, &suggestion);
        nouns = arena_format(&loader->scratch, "%s%s%s", nouns, nouns[0] ? ", " : "", kind->table->noun);
    }
    look_in(loader, &prefab_kind, name, &drop, &suggestion);
    if (drop.count == 0) {
        loader_error(loader, name, "unknown-name", "no %s or prefab is named \"%s\"%s", nouns, name->text,
                     suggestion_phrase(&suggestion, &loader->scratch));
    }
    return drop;
}

static int32_t mode_of(const Content *content, const DropKind *kind)
{
    return content_find(content, &mode_table, kind->mode);
}

void drop_at(World *world, const Drop *drop, Vec2 place)
{
    WorkKind outer = work_begin(world, WORK_SPAWNING);
    for (int32_t i = 0; i < drop->count && work_may_go_on(world); i++) {
        if (!drop->kinds[i]->mode || mode_of(world->content, drop->kinds[i]) == world->state->mode) {
            world_add_work(world, COST_OF_SEARCH);
            drop->kinds[i]->drop(world, drop->entries[i], place);
            break;
        }
    }
    work_end(world, outer);
}

void drop_foresee(Audit *audit, const Drop *drop)
{
    for (int32_t i = 0; i < drop->count; i++) {
        const DropKind *kind = drop->kinds[i];
        const Blueprint *blueprint = kind->blueprint ? kind->blueprint(audit_content(audit), drop->entries[i]) : NULL;
        if (blueprint) {
            audit_place(audit, blueprint, false);
        }
    }
}

bool drop_suits(const ObjectFacts *object, const Drop *drop)
{
    bool works = drop->count == 0;
    for (int32_t i = 0; i < drop->count; i++) {
        works |= !drop->kinds[i]->mode ||
                 name_set_has(&object->modes, mode_of(audit_content(object->audit), drop->kinds[i]));
    }
    return works;
}

typedef struct {
    int32_t who;
    Text name;
    int32_t count;
    float radius;
    Vec2 offset;
    Drop drop;
} Dropping;

static void drop_items(const RuleContext *context, ObjectId target, const void *settings)
{
    const Dropping *dropping = settings;
    Vec2 centre = transform_point(transform_world(context->world, target), dropping->offset);
    for (int32_t i = 0; i < dropping->count && language_spend_on_list(context, COST_OF_SEARCH); i++) {
        Vec2 way = trig_direction(360 * (float)i / (float)dropping->count);
        drop_at(context->world, &dropping->drop,
                vec_add(centre, vec_scale(way, dropping->count > 1 ? dropping->radius : 0)));
    }
}

static const Instruction *compile_dropping(Compiler *compiler, const Choice *word, const Instruction *next)
{
    ((Dropping *)word->value)->drop = drop_resolve(compiler->scope.loader, node_get(word->node, "dropItem"));
    return compiler_plain_action(compiler, word, next);
}

static void foresee_dropping(Audit *audit, const void *settings)
{
    drop_foresee(audit, &((const Dropping *)settings)->drop);
}

static bool can_drop(const ObjectFacts *object, const void *settings)
{
    return drop_suits(object, &((const Dropping *)settings)->drop);
}

static const Need needs_mode_of_drop = {.suits = can_drop, .reason = DROP_OF_OTHER_MODE, .foresee = foresee_dropping};

static const ActionType actions[] = {
    {SHAPE_OF(
         Dropping, NULL,
         FIELD_TEXT(Dropping, name, "dropItem", .required = true,
                    .help = "Leaves this at the target, for the hero to pick up. It is an entry of `upgrades` in a "
                            "wave, of `items` or `drops` in a dungeon, or of `prefabs` anywhere.",
                    .example = "This enemy leaves a ring of five pickups. "
                               "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'died': "
                               "{'dropItem': 'pickup', 'count': 5, 'offset': [0, -40]}}}}"),
         FIELD_INT(Dropping, count, "count", .initial = 1, .max = 1000, .help = "How many are left."),
         FIELD_FLOAT(Dropping, radius, "radius", .initial = 24, .max = 100000,
                     .help = "The radius of the ring in which several are left, in pixels."),
         FIELD_POINT(Dropping, offset, "offset",
                     .help = "The offset from the target's centre, in pixels. It turns and mirrors with the target."),
         FIELD_TARGET(Dropping), FIELD_DERIVED(Dropping, drop)),
     drop_items, &needs_mode_of_drop, compile_dropping},
};

void drops_declare(Schema *schema)
{
    actions_declare(schema, actions, COUNT_OF(actions));
}
