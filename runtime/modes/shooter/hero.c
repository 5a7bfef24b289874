// Loads the `hero` and `ladder` tables, spawns the hero, and changes its weapons as its life changes.
#include "modes/shooter/hero.h"

#include "combat/weapons.h"
#include "content/translate.h"
#include "kit/controls.h"
#include "look/sprites.h"
#include "modes/shooter/game_area.h"

typedef struct {
    Component base;
    int32_t rung;
    float life; // the life for which the rung was chosen
} Hero;

static void finish_rung(Loader *loader, const Node *node, void *value)
{
    RungDef *rung = value;
    if (!text_to_number(node->key, &rung->life) || node->key[0] == '0') {
        Problem problem = {.severity = SEVERITY_ERROR, .code = "bad-id", .origin = node->origin, .mark = AT_KEY};
        loader_report(loader, problem, "a rung's id is the life that it starts at, such as \"1\", not \"%s\"",
                      node->key);
    }
}

static const Field rung_fields[] = {
    FIELD_LIST(RungDef, manual, "weapons", .shape = &hero_mount_shape, .most = WEAPON_MAX_MOUNTS,
               .help = "The mounts that fire while the player holds fire."),
    FIELD_LIST(RungDef, automatic, "automatedWeapons", .shape = &hero_mount_shape, .most = WEAPON_MAX_MOUNTS,
               .help = "The mounts that fire all the time. Each one is shown with the hero's `pod`."),
    FIELD_DERIVED(RungDef, life),
};

static const Shape rung_shape = {SHAPE(RungDef, rung_fields), .finish = finish_rung};

const TableType ladder_table = {
    .name = "ladder",
    .alias = "playerLevelWeapons",
    .noun = "rung",
    .help = "This table gives the hero's weapons for each amount of life. The hero has the highest rung whose id is at "
            "or below its life.",
    .shape = &rung_shape,
};

static void finish_hero(Loader *loader, const Node *node, void *value)
{
    HeroDef *hero = value;
    Blueprint *blueprint = &hero->ship.blueprint;
    hero->has_pod = node_get(node, "pod") != NULL;
    hero->pointer_speed = node_get(node, "pointerSpeed") ? hero->pointer_speed : hero->speed;
    hero->ship.look.life_bar = node_get(node, "lifeBar") ? hero->ship.look.life_bar : LIFE_BAR_NONE;
    blueprint->traits.name = loader_add(loader, &name_table, "hero", NULL);
    if (!node_get(node, "position")) {
        blueprint->traits.position = rect_centre(game_area_get(loader->content, AREA_HERO));
    }
    HealthDef health = {.life = hero->life,
                        .overheals = !node_get(node_get(node_get(node, "components"), "health"), "maxLife"),
                        .team = TEAM_HERO,
                        .invulnerability = hero->invulnerability,
                        .first_hit_only = hero->invulnerability > 0};
    ship_equip(loader, node, &hero->ship, "hero", health, AREA_HERO);
    MotionDef motion = *(const MotionDef *)blueprint_settings(blueprint, &motion_component);
    motion.speed = hero->speed;
    blueprint_provide(loader, node, blueprint, &motion_component, &motion);
    ControlsDef controls = {true, node_get(node, "pointerSpeed") ? hero->pointer_speed : -1};
    blueprint_provide(loader, node, blueprint, &controls_component, &controls);
    blueprint_provide(loader, node, blueprint, &weapons_component, &(WeaponsDef){0});
    blueprint_provide(loader, node, blueprint, &hero_component, NULL);
}

static const Field hero_fields[] = {
    FIELD_FLOAT(HeroDef, life, "life", .initial = 1, .min = 0.001, .max = HEALTH_MAX_LIFE,
                .help = "The hero's life at the start. The life also chooses the hero's rung of the `ladder`."),
    FIELD_FLOAT(HeroDef, speed, "speed", .initial = 5, .max = MOTION_MAX_SPEED,
                .help = "The hero's speed when the player steers with keys or a stick, in pixels per step."),
    FIELD_FLOAT(HeroDef, pointer_speed, "pointerSpeed", .max = MOTION_MAX_SPEED,
                .help = "The hero's speed when it follows a mouse or a finger, in pixels per step. By default the same "
                        "as `speed`."),
    FIELD_INT(HeroDef, invulnerability, "invulnerability", .initial = 60, .max = 1000000,
              .help = "How long the hero cannot be hurt after a hit or an upgrade, in steps."),
    FIELD_NAME(HeroDef, shield_sprite, "shieldSprite", .table = &sprite_table,
               .help =
                   "The picture that is drawn over the hero while it cannot be hurt. Without one, the hero blinks."),
    FIELD_NAME(HeroDef, hit_box_sprite, "hitBoxSprite", .table = &sprite_table,
               .help = "The picture that is drawn at the centre of the hero's `hitBox`, to show the player where the "
                       "hero can be hit."),
    FIELD_STRUCT(HeroDef, pod, "pod", .shape = &blueprint_shape,
                 .help = "The object that is shown at each mount of `automatedWeapons`, as a child of the hero."),
    FIELD_EMBED(HeroDef, ship, &ship_shape),
    FIELD_DERIVED(HeroDef, has_pod),
};

static const Shape hero_shape = {SHAPE(HeroDef, hero_fields), .finish = finish_hero};

const TableType hero_table = {
    .name = "hero",
    .noun = "hero",
    .help = "This table describes the player's ship in the shooter.",
    .shape = &hero_shape,
    .single = true,
};

static const Field state_fields[] = {
    FIELD_COMPONENT(Hero, base),
    FIELD_NAME(Hero, rung, "rung", .table = &ladder_table,
               .help = "The rung of the ladder whose weapons the hero has."),
    FIELD_FLOAT(Hero, life, "armedAtLife", .max = HEALTH_MAX_LIFE,
                .help = "The life that the hero had when the rung was chosen."),
};

static const Shape state_shape = {SHAPE(Hero, state_fields)};

const ComponentType hero_component = {
    .part = {.name = "hero", .internal = true},
    .state = &state_shape,
};

static int32_t rung_for(const Content *content, float life)
{
    const Table *ladder = content_table(content, &ladder_table);
    int32_t best = NONE;
    int32_t best_life = 0;
    for (int32_t i = 0; i < ladder->ids.count; i++) {
        const RungDef *rung = ladder->entries[i].value;
        if ((float)rung->life <= life && rung->life > best_life) {
            best = i;
            best_life = rung->life;
        }
    }
    return best;
}

static void replace_pods(World *world, ObjectId owner, MountList mounts)
{
    const HeroDef *def = hero_def(world->content);
    if (!def->has_pod) {
        return;
    }
    for (ObjectId child = object_first_child(world, owner); object_exists(world, child);
         child = object_next_sibling(world, child)) {
        if (world->objects[child.index].blueprint == def->pod.index) {
            object_destroy(world, child);
        }
    }
    for (int32_t i = 0; i < mounts.count; i++) {
        blueprint_spawn(world, &def->pod, owner, vec_add(mounts.items[i].position, def->pod.traits.position));
    }
}

void hero_climb_ladder(World *world, ObjectId owner)
{
    static const RungDef unarmed = {0};
    Hero *hero = component_get(world, owner, &hero_component);
    const Health *health = component_get(world, owner, &health_component);
    if (!hero || !health || hero->life == health->now.life) {
        return;
    }
    hero->life = health->now.life;
    int32_t reached = rung_for(world->content, hero->life);
    if (reached != hero->rung) {
        hero->rung = reached;
        const RungDef *rung = reached == NONE ? &unarmed : content_entry(world->content, &ladder_table, reached);
        weapons_arm(world, owner, rung->manual, rung->automatic);
        replace_pods(world, owner, rung->automatic);
    }
}

ObjectId hero_spawn(World *world, float life)
{
    const Blueprint *blueprint = &hero_def(world->content)->ship.blueprint;
    Vec2 start = ship_confine(world, blueprint, blueprint->traits.position);
    ObjectId id = blueprint_spawn(world, blueprint, NO_OBJECT, start);
    Health *health = component_get(world, id, &health_component);
    if (!health) {
        return NO_OBJECT; // a retry can find the pool of objects full
    }
    health->now.life = float_min(life, HEALTH_MAX_LIFE);
    health->now.max_life = health->now.overheals ? health->now.life : health->now.max_life;
    hero_climb_ladder(world, id);
    return id;
}

void hero_reward(World *world, ObjectId hero, float life)
{
    Health *health = component_get(world, hero, &health_component);
    if (health) {
        health_heal(world, health, life);
        health_shield(world, health, health->now.invulnerability);
    }
}

void hero_reload(World *world, ObjectId id, const World *before)
{
    Hero *hero = component_get(world, id, &hero_component);
    const Hero *was = component_get(before, id, &hero_component);
    if (hero && was) {
        bool is_same = translate_is_unchanged(before->content, world->content, &ladder_table, was->rung) &&
                       translate_is_unchanged(before->content, world->content, &hero_table, 0);
        hero->rung = is_same ? hero->rung : NONE;
        hero->life = 0;
        hero_climb_ladder(world, id);
    }
}
