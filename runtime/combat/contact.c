#include "combat/contact.h"

#include "combat/shots.h"

typedef struct {
    Component base;
    ContactDef now;
} Contact;

static const Field def_fields[] = {
    FIELD_FLOAT(ContactDef, damage, "damage", .initial = 1, .max = HEALTH_MAX_LIFE,
                .help = "The life taken in each step of touching, from what is not invulnerable."),
};

static const Shape def_shape = {SHAPE(ContactDef, def_fields), .shorthand = 1};

static const Field state_fields[] = {
    FIELD_COMPONENT(Contact, base),
    FIELD_EMBED(Contact, now, &def_shape),
};

static const Shape state_shape = {SHAPE(Contact, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Contact *)item)->now = *(const ContactDef *)settings;
}

const ComponentType contact_component = {
    .part = {.name = "contact", .settings = &def_shape, .help = "Its hurtbox hurts what it touches."},
    .state = &state_shape,
    .attach = attach,
};

// To what it hits, a ship is one more shot.
void contacts_step(World *world, const Pool *targets)
{
    const Pool *contacts = component_pool(world, &contact_component)->pool;
    for (int32_t i = 0; i < contacts->count; i++) {
        const Contact *contact = pool_at(contacts, i);
        const Hurtbox *hurtbox = component_get(world, contact->base.owner, &hurtbox_component);
        Health *health =
            hurtbox && component_runs(world, &contact->base) ? health_above(world, contact->base.owner) : NULL;
        if (health) {
            Target own = hurtbox_target(world, hurtbox, health);
            Shot shot = {.team = own.team, .damage = contact->now.damage, .extent = own.extent};
            shots_strike(world, targets, &(Flight){.shot = &shot, .start = own.start, .travel = own.travel});
        }
    }
}
