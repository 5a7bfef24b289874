#include "combat/combat_words.h"

#include "combat/enemy_controller.h"
#include "combat/weapons.h"
#include "content/decode.h"
#include "kit/motion.h"
#include "kit/rules/language.h"
#include "world/transform.h"

typedef struct {
    int32_t who;
    Text name;
    Vec2 offset, direction;
    int32_t toward;
    const WeaponDef *ALIGNED_TO_4 weapon;
} Firing;

static void finish_firing(Loader *loader, const Node *node, void *value)
{
    Firing *firing = value;
    bool is_heros = content_find(loader->content, &enemy_weapon_table, firing->name) == NONE &&
                    content_find(loader->content, &hero_weapon_table, firing->name) != NONE;
    const TableType *table = is_heros ? &hero_weapon_table : &enemy_weapon_table;
    int32_t index = loader_resolve(loader, table, node_at(node, "fire"));
    firing->weapon =
        index == NONE ? NULL : &((const WeaponEntry *)content_entry(loader->content, table, index))->weapon;
}

// A shooter's ships face each other, and all else faces right.
static Vec2 front_of(const World *world, ObjectId id)
{
    const Motion *motion = component_above(world, id, &motion_component);
    Area area = motion && !world->terrain ? (Area)motion->now.area : AREA_NONE;
    return area == AREA_ENEMIES ? (Vec2){0, 1} : area == AREA_HERO ? (Vec2){0, -1} : (Vec2){1, 0};
}

static void fire(const RuleContext *context, ObjectId target, const void *settings)
{
    World *world = context->world;
    const Firing *firing = settings;
    const Transform *transform = transform_world(world, target);
    Vec2 heading = transform_direction(
        transform, vec_is_zero(vec_unit(firing->direction)) ? front_of(world, target) : vec_unit(firing->direction));
    Vec2 goal = {0, 0};
    if (firing->toward != NONE && who_anchor(context, firing->toward, &goal)) {
        Vec2 way = vec_unit(vec_subtract(goal, transform_point(transform, firing->offset)));
        heading = vec_is_zero(way) ? heading : way;
    }
    weapons_fire_from(world, target, firing->weapon, firing->offset, heading);
}

typedef struct {
    int32_t who;
    int32_t enemy;
    Vec2 offset;
} Summoning;

static void summon(const RuleContext *context, ObjectId target, const void *settings)
{
    const Summoning *summoning = settings;
    const EnemyDef *enemy = content_entry(context->world->content, &enemy_table, summoning->enemy);
    enemies_spawn(context->world, &enemy->hostile,
                  transform_point(transform_world(context->world, target), summoning->offset), NONE, (EntranceDef){0});
}

static const ActionType actions[] = {
    ACTION(Summoning, summon,
           FIELD_NAME(Summoning, enemy, "summon", .table = &enemy_table, .required = true,
                      .help = "Makes this enemy at the target. A wave or a room waits for it."),
           FIELD_POINT(Summoning, offset, "offset",
                       .help = "From the target's centre. It turns and mirrors with the target."),
           FIELD_TARGET(Summoning)),
    {SHAPE_OF(Firing, finish_firing,
              FIELD_TEXT(Firing, name, "fire", .required = true,
                         .help = "Fires one volley of this enemy's or hero's weapon, for the target's team."),
              FIELD_POINT(Firing, offset, "offset",
                          .help = "From its centre to the muzzle. It turns and mirrors with the target."),
              FIELD_POINT(Firing, direction, "direction", .help = "Likewise. By default the way that it faces."),
              FIELD_WHO(Firing, toward, "toward", .help = "An object to aim at instead."), FIELD_TARGET(Firing),
              FIELD_DERIVED(Firing, weapon)),
     fire},
};

void combat_words_declare(Schema *schema)
{
    actions_declare(schema, actions, COUNT_OF(actions));
}
