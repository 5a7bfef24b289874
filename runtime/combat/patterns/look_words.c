// Compiles and runs the words that change what a bullet is like, and those that play a sound or an effect at it.
#include "combat/patterns/pattern_words.h"

#include "combat/patterns/bullet_properties.h"
#include "kit/expressions/formulas.h"
#include "kit/rules/object_words.h"
#include "look/effects.h"
#include "look/sounds.h"
#include "look/sprites.h"

// Each size makes a description of its own, so there must not be too many sizes.
#define SCALE_STEPS 16

LookChange look_compile(Compiler *compiler, const Choice *word, const LookSettings *look)
{
    Loader *loader = compiler->scope.loader;
    const Node *name = node_get(word->node, word->shape->fields->name);
    const Node *scale = node_get(word->node, "scale");
    LookChange change = {name && look->weapon[0] ? weapon_resolve(loader, name) : NULL, look->sprite,
                         node_get(word->node, "tint") != NULL, look->tint,
                         scale ? expression_compile(&compiler->scope, scale) : NULL};
    if (change.weapon) {
        ((WeaponDef *)change.weapon)->is_bullet_kind = true;
    }
    if (change.weapon && change.weapon->pattern != NONE &&
        pattern_get(loader->content, change.weapon->pattern) != compiler->routine->owner) {
        loader_warn(loader, name, "no-effect",
                    "this takes only the bullet of \"%s\", and not its pattern; to run that, use {\"call\": \"%s\"}",
                    name->text, content_id(loader->content, &pattern_table, change.weapon->pattern));
    }
    return change;
}

int32_t look_apply(Runner *runner, const LookChange *change)
{
    World *world = runner->context.world;
    int32_t own = actor_of(&runner->context)->first->barrage;
    if (!change->weapon && change->sprite == NONE && !change->has_tint && !change->scale) {
        return own;
    }
    Barrage barrage = *barrage_at(world, own);
    if (change->weapon) {
        barrage.weapon = change->weapon->index;
        barrage.sprite = NONE;
        barrage.tint = COLOR_WHITE;
        barrage.scale = 1;
    }
    barrage.sprite = change->sprite != NONE ? change->sprite : barrage.sprite;
    barrage.tint = change->has_tint ? change->tint : barrage.tint;
    if (change->scale) {
        double steps = round(expression_value(change->scale, &runner->context) * SCALE_STEPS);
        barrage.scale = (float)expression_to_whole(steps, 1, 100 * SCALE_STEPS) / SCALE_STEPS;
    }
    return barrage_find_or_add(world, &barrage);
}

typedef struct {
    int32_t who;
    LookSettings look;
} BecomeSettings;

static bool is_beam(const World *world, int32_t barrage)
{
    return weapon_get(world->content, barrage_at(world, barrage)->weapon)->type == WEAPON_LASER;
}

// A bullet that becomes a beam stops, since a speed would move the point where the beam starts.
static const Instruction *run_become(Runner *runner, const Instruction *become)
{
    Actor *actor = actor_of(&runner->context);
    World *world = actor->world;
    int32_t barrage = look_apply(runner, become->detail);
    bool has_shot = actor->shot != NONE;
    if (barrage == NONE) {
        return become->next;
    }
    int32_t shot = has_shot ? barrage_shot(world, barrage_at(world, barrage)) : NONE;
    if (shot != NONE || !has_shot) {
        barrage_at(world, barrage)->may_drift |= barrage_at(world, actor->first->barrage)->may_drift;
        if (has_shot && is_beam(world, barrage) && !is_beam(world, actor->first->barrage)) {
            for (Channel channel = CHANNEL_SPEED; channel < CHANNEL_COUNT; channel++) {
                channel_set(&runner->context, channel, 0);
            }
        }
        actor->first->barrage = barrage;
        actor->shot = shot;
    }
    return become->next;
}

static const Instruction *compile_become(Compiler *compiler, const Choice *word, const Instruction *next)
{
    LookChange change = look_compile(compiler, word, &((const BecomeSettings *)word->value)->look);
    if (word->node->count == 0) {
        loader_warn(compiler->scope.loader, word->node, "no-effect",
                    "this \"become\" changes nothing; name a weapon, or add \"sprite\", \"tint\" or \"scale\"");
    }
    return compiler_add(compiler,
                        (Instruction){run_become, next, .detail = arena_copy(compiler->arena, &change, sizeof change)});
}

// The instruction's detail is the event.
static const Instruction *run_event(Runner *runner, const Instruction *instruction)
{
    Event event = *(const Event *)instruction->detail;
    event.object = runner->context.self;
    event.position = *runner->context.position;
    world_emit(runner->context.world, event);
    return instruction->next;
}

static const Instruction *compile_event(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const TableType *table = word->shape->fields->table;
    int32_t entry = ((const RuleTargetValue *)word->value)->value;
    Event event = {.type = table == &sound_table ? &sound_event : &effect_event,
                   .detail = content_id(compiler->scope.loader->content, table, entry)};
    *(table == &sound_table ? &event.sound : &event.effect) = CUE(entry);
    return compiler_add(compiler,
                        (Instruction){run_event, next, .detail = arena_copy(compiler->arena, &event, sizeof event)});
}

static const ActionType actions[] = {
    COMPILED_ACTION(BecomeSettings, compile_become,
                    FIELD_TEXT(BecomeSettings, look.weapon, "become",
                               .help = "Turns the bullet into one of this weapon, with its picture, size and damage. "
                                       "An emitter then fires such bullets. A bullet can become a beam, and a beam a "
                                       "bullet. By default the weapon stays, and only the other keys apply.",
                               .example = PATTERN_EXAMPLE("These bullets turn red and grow, just before they speed "
                                                          "up.") "[{'fire': true, 'count': 12, 'speed': 1, 'then': "
                                                                 "[{'wait': 40}, {'become': true, 'tint': '#f44', "
                                                                 "'scale': 1.5}, {'speedTo': 4, 'over': 20}]}]}}"),
                    FIELDS_OF_LOOK(BecomeSettings), FIELD_NOBODY(BecomeSettings)),
    COMPILED_ACTION(
        RuleTargetValue, compile_event,
        FIELD_NAME(RuleTargetValue, value, "sound", .table = &sound_table, .required = true,
                   .help = "Plays this sound once.",
                   .example = PATTERN_EXAMPLE(
                       "This pattern gives a warning before it fires.") "[{'sound': 'menuSelect'}, {'wait': 30}, "
                                                                        "{'fire': true, 'count': 24}]}}"),
        FIELD_NOBODY(RuleTargetValue)),
    COMPILED_ACTION(
        RuleTargetValue, compile_event,
        FIELD_NAME(RuleTargetValue, value, "effect", .table = &effect_table, .required = true,
                   .help = "Plays this effect at the bullet or the emitter.",
                   .example = PATTERN_EXAMPLE("This bullet ends in sparks.") "[{'fire': true, 'then': [{'wait': 40}, "
                                                                             "{'effect': 'sparks'}, 'vanish']}]}}"),
        FIELD_NOBODY(RuleTargetValue)),
};

void look_words_declare(Schema *schema)
{
    words_declare(schema, &pattern_family, actions, COUNT_OF(actions));
}
