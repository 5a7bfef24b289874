// Declares the state of a duel, and spawns its enemy.
#include "modes/duel.h"

#include "combat/enemy_controller.h"

static const Field fields[] = {
    FIELD_NAME(Duel, enemy, "enemy", .table = &enemy_table, .help = "The only enemy in this duel."),
    FIELD_INT(Duel, phase, "phase", .initial = 1, .min = 1, .max = SLOT_MAX_COUNT + 1,
              .help = "The phase in which the enemy starts, counted from 1."),
};
static const Shape shape = {SHAPE(Duel, fields)};

const PoolType duel_pool = {.name = "duel", .shape = &shape, .single = true};

void duel_spawn(World *world, Vec2 position)
{
    assert(duel_is_on(world));
    const EnemyDef *enemy = enemy_get(world->content, duel_of(world)->enemy);
    phases_skip_to(world, enemies_spawn(world, &enemy->hostile, position, NONE, (EntranceDef){0}),
                   duel_of(world)->phase);
}
