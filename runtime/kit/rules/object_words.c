// Implements the actions that spawn and change objects, play sounds and effects, and end the game.
#include "kit/rules/object_words.h"

#include "content/loader.h"
#include "kit/audit/audit.h"
#include "kit/expressions/component_fields.h"
#include "kit/heroes.h"
#include "kit/hitbox.h"
#include "kit/motion.h"
#include "kit/rules/word_forms.h"
#include "look/effects.h"
#include "look/sounds.h"
#include "look/sprites.h"
#include "world/prefabs.h"
#include "world/tags.h"
#include "world/transform.h"
#include "world/work.h"

// Many jobs walk from an object up to its root, so a longer chain of parents would slow every step.
enum { DEEPEST_ATTACHMENT = 1000 };

const EventType sound_event = {.name = "sound", .object_key = "at", .detail_key = "id"};
const EventType effect_event = {.name = "effect", .object_key = "at", .detail_key = "id"};
const EventType shake_event = {.name = "shake", .amount_key = "amount"};
const EventType scored_event = {.name = "scored", .object_key = "for", .amount_key = "points"};
static const EventType spawned_event = {.name = "spawned", .object_key = "target"};

typedef struct {
    int32_t who;
    int32_t effect;
    Vec2 offset;
} EffectSettings;

typedef struct {
    int32_t who;
    int32_t prefab;
    Vec2 offset, velocity;
    Flag attached, facing;
} SpawnSettings;

typedef struct {
    int32_t who;
    Text name;
    int32_t component; // the index among the schema's parts
} SwitchSettings;

typedef struct {
    int32_t who;
    Color color;
} TintSettings;

typedef struct {
    int32_t who;
    int32_t sprite, frame;
} SpriteSettings;

static Vec2 place_of(const World *world, ObjectId id, Vec2 offset)
{
    return transform_point(transform_world(world, id), offset);
}

static bool has_text(const Node *point)
{
    bool found = false;
    for (int32_t i = 0; point && i < point->count; i++) {
        found |= point->children[i].kind == NODE_TEXT;
    }
    return found;
}

// A velocity that is an expression has no value yet.
static void finish_spawning(Loader *loader, const Node *node, void *value)
{
    (void)loader;
    SpawnSettings *spawning = value;
    spawning->facing = node_get(node, "facing")
                           ? spawning->facing
                           : !vec_is_zero(spawning->velocity) || has_text(node_get(node, "velocity"));
}

static void face_like(World *world, ObjectId id, ObjectId model)
{
    Transform like = *transform_world(world, model);
    float own = object_traits(world, id)->rotation_degrees;
    transform_face(world, id, float_sign(like.scale.x * object_traits(world, id)->scale.x));
    transform_set_world_rotation(world, id, fmodf(like.rotation_degrees + float_sign(like.scale.x) * own, 360));
}

// Puts the hitboxes of a new object on the team of its spawner, if they would otherwise have no team.
static void inherit_team(World *world, ObjectId id, ObjectId spawner)
{
    const Health *health = health_above(world, spawner);
    for (int32_t slot = id.index; health && slot != NONE; slot = object_walk(world, id.index, slot)) {
        Hitbox *hitbox = component_get(world, object_in_slot(world, slot), &hitbox_component);
        if (hitbox && hitbox->now.team == NONE && !health_above(world, hitbox->base.owner)) {
            hitbox->now.team = health->now.team;
        }
    }
}

static void spawn(const RuleContext *context, ObjectId target, const void *settings)
{
    World *world = context->world;
    const SpawnSettings *spawning = settings;
    const Blueprint *prefab = prefab_get(world->content, spawning->prefab);
    WorkKind outer = work_begin(world, WORK_SPAWNING);
    ObjectId id = NO_OBJECT;
    if (spawning->attached && object_depth(world, target) >= DEEPEST_ATTACHMENT) {
        work_report_cut(world, WORK_SPAWNING, context->self);
    } else if (work_may_go_on(world)) {
        id = spawning->attached ? blueprint_spawn(world, prefab, target, spawning->offset)
                                : blueprint_spawn(world, prefab, NO_OBJECT, place_of(world, target, spawning->offset));
    }
    work_end(world, outer);
    if (!object_exists(world, id)) {
        return;
    }
    Motion *motion = component_get(world, id, &motion_component);
    if (motion && !vec_is_zero(spawning->velocity)) {
        motion_launch(motion, transform_direction(transform_world(world, target), spawning->velocity));
    }
    if (spawning->facing && !spawning->attached) {
        face_like(world, id, target);
    }
    inherit_team(world, id, context->self);
    world_emit(world, (Event){.type = &spawned_event, .object = id, .position = transform_world(world, id)->position});
}

static void destroy(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    object_destroy(context->world, target);
}

static void set_active(const RuleContext *context, ObjectId target, const void *settings)
{
    object_set_active(context->world, target, ((const RuleTargetValue *)settings)->value);
}

static void set_visible(const RuleContext *context, ObjectId target, const void *settings)
{
    object_traits(context->world, target)->visible = ((const RuleTargetValue *)settings)->value;
}

static void add_tag(const RuleContext *context, ObjectId target, const void *settings)
{
    label_add(context->world, target, (Label){((const RuleTargetValue *)settings)->value});
}

static void remove_tag(const RuleContext *context, ObjectId target, const void *settings)
{
    label_remove(context->world, target, (Label){((const RuleTargetValue *)settings)->value});
}

static void tint(const RuleContext *context, ObjectId target, const void *settings)
{
    object_traits(context->world, target)->tint = ((const TintSettings *)settings)->color;
}

static void set_sprite(const RuleContext *context, ObjectId target, const void *settings)
{
    const SpriteSettings *picture = settings;
    Render *render = &object_traits(context->world, target)->render;
    render->type = RENDER_SPRITE;
    render->sprite = picture->sprite;
    render->frame = picture->frame;
}

static void switch_component(World *world, ObjectId target, const SwitchSettings *switching, bool enabled)
{
    const ComponentPool *components = &world->components[switching->component];
    Component *component = component_in(components, target);
    if (component && component->enabled && !enabled && components->type->disable) {
        components->type->disable(world, component);
    }
    if (component) {
        component->enabled = enabled;
    }
}

static void enable(const RuleContext *context, ObjectId target, const void *settings)
{
    switch_component(context->world, target, settings, true);
}

static void disable(const RuleContext *context, ObjectId target, const void *settings)
{
    switch_component(context->world, target, settings, false);
}

static void finish_switching(Loader *loader, const Node *node, void *value)
{
    SwitchSettings *switching = value;
    const Schema *schema = &loader->content->schema;
    const Node *name = node_get(node, "enable") ? node_get(node, "enable") : node_get(node, "disable");
    for (int32_t i = 0; i < schema->part_count; i++) {
        if (!schema->parts[i]->internal && text_compare_folded(schema->parts[i]->name, switching->name) == 0) {
            loader_check_case(loader, name->origin, AT_VALUE, switching->name, schema->parts[i]->name);
            switching->component = i;
            return;
        }
    }
    Suggestion suggestion = {.word = switching->name};
    component_names_offer(schema, &suggestion);
    loader_error(loader, name, "unknown-name", "no component is named \"%s\"%s", switching->name,
                 suggestion_phrase(&suggestion, &loader->scratch));
}

static void play_sound(const RuleContext *context, ObjectId target, const void *settings)
{
    World *world = context->world;
    int32_t sound = ((const RuleTargetValue *)settings)->value;
    world_emit(world, (Event){.type = &sound_event,
                              .object = target,
                              .detail = content_id(world->content, &sound_table, sound),
                              .position = transform_world(world, target)->position,
                              .sound = CUE(sound)});
}

static void play_music(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)target;
    context->world->state->music = ((const RuleTargetValue *)settings)->value;
}

static void play_effect(const RuleContext *context, ObjectId target, const void *settings)
{
    World *world = context->world;
    const EffectSettings *effect = settings;
    world_emit(world, (Event){.type = &effect_event,
                              .object = target,
                              .detail = content_id(world->content, &effect_table, effect->effect),
                              .amount = context->amount,
                              .position = place_of(world, target, effect->offset),
                              .effect = CUE(effect->effect)});
}

static void shake(const RuleContext *context, ObjectId target, const void *settings)
{
    world_emit(context->world,
               (Event){.type = &shake_event, .object = target, .amount = ((const RuleTargetAmount *)settings)->amount});
}

void score_award(World *world, ObjectId id, int32_t points)
{
    player_add_score(world, player_concerned(world, id), points);
    world_emit(world, (Event){.type = &scored_event,
                              .object = id,
                              .amount = (float)points,
                              .position = transform_world(world, id)->position,
                              .effect = CUE(world->game->effects.score)});
}

static void score(const RuleContext *context, ObjectId target, const void *settings)
{
    score_award(context->world, target, ((const RuleTargetValue *)settings)->value);
}

static void win(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)target, (void)settings;
    world_finish(context->world, STATUS_WON);
}

static void lose(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)target, (void)settings;
    world_finish(context->world, STATUS_LOST);
}

static void foresee_spawning(Audit *audit, const void *settings)
{
    const SpawnSettings *spawning = settings;
    audit_place(audit, prefab_get(audit_content(audit), spawning->prefab), spawning->attached);
}

static bool has_switched_component(const ObjectFacts *object, const void *settings)
{
    return facts_may_have(object, ((const SwitchSettings *)settings)->component);
}

static bool can_launch_prefab(const ObjectFacts *object, const void *settings)
{
    const SpawnSettings *spawning = settings;
    const Blueprint *prefab = prefab_get(audit_content(object->audit), spawning->prefab);
    return vec_is_zero(spawning->velocity) || facts_has(audit_facts(object->audit, prefab), &motion_component);
}

static void foresee_tagging(Audit *audit, const void *settings)
{
    audit_note_tag(audit, ((const RuleTargetValue *)settings)->value);
}

static const Need gives_tag = {.foresee = foresee_tagging};
static const Need places_prefab = {
    .suits = can_launch_prefab,
    .reason = "\"velocity\" needs a prefab with the component \"motion\"; add that component, or remove the key",
    .foresee = foresee_spawning};
static const Need needs_switched_component = {
    .suits = has_switched_component,
    .reason = "the target does not have this component; add it, or name the object that has it in \"target\""};

#define FIELD_OFFSET(Type) \
    FIELD_POINT(Type, offset, "offset", \
                .help = "The offset from the target's centre, in pixels. It turns and mirrors with the target.")

static const ActionType actions[] = {
    {SHAPE_OF(
         SpawnSettings, finish_spawning,
         FIELD_NAME(SpawnSettings, prefab, "spawn", .table = &prefab_table, .required = true,
                    .help = "Creates an object from this prefab at the target. If the new object has no `health`, its "
                            "hitboxes that have no team join the team of the rule's object.",
                    .example = "This pickup makes a crate fall from above. "
                               "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                               "[{'spawn': 'crate', 'offset': [60, -120]}]}}}"),
         FIELD_OFFSET(SpawnSettings),
         FIELD_POINT(SpawnSettings, velocity, "velocity",
                     .help = "The velocity that the new object's `motion` gets, in pixels per step. It turns and "
                             "mirrors with the target."),
         FIELD_FLAG(SpawnSettings, attached, "attached",
                    .help = "Whether the new object becomes a child of the target, and so moves with it."),
         FIELD_FLAG(
             SpawnSettings, facing, "facing",
             .help =
                 "Whether the new object faces the same way as the target. By default true if you give a `velocity`."),
         FIELD_TARGET(SpawnSettings)),
     spawn, &places_prefab, NULL},
    BARE_WORD(NULL, destroy, "destroy",
              .help = "Removes the target and its children. The target does not get the signal `died`.",
              .example = "This crate disappears when the hero touches it. "
                         "{'prefab': 'crate', 'position': [200, 385], 'components': {'sensor': {'tag': 'hero'}, "
                         "'rules': {'entered': 'destroy'}}}"),
    VALUE_ACTION(
        NULL, set_active, FIELD_FLAG, "active",
        .help =
            "Starts all components of the target and its children if the value is true, and stops them if it is false.",
        .example = "This switch starts a lift, which is its child. "
                   "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'render': {}, 'children': [{'prefab': "
                   "'movingPlatform', 'name': 'lift', 'position': [100, -40], 'active': false}], 'components': "
                   "{'sensor': {'tag': 'hero'}, 'rules': {'entered': {'active': true, 'target': 'lift'}}}}"),
    VALUE_ACTION(NULL, set_visible, FIELD_FLAG, "visible",
                 .help = "Shows the target and its children if the value is true, and hides them if it is false.",
                 .example = "This pickup makes the hero invisible. "
                            "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                            "[{'visible': false, 'target': 'other'}]}}}"),
    VALUE_ACTION(&gives_tag, add_tag, FIELD_NAME, "addTag", .table = &tag_table, .help = "Gives the target this tag.",
                 .example = "This key gives the hero a tag, which a door can test with `tagged`. "
                            "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                            "[{'addTag': 'hasKey', 'target': 'other'}]}}}"),
    VALUE_ACTION(NULL, remove_tag, FIELD_NAME, "removeTag", .table = &tag_table,
                 .help = "Removes this tag from the target.",
                 .example = "This hero loses its tag `lucky` when it is hurt. "
                            "{'prefab': 'platformerCharacter', 'position': [40, 380], 'tags+': ['lucky'], "
                            "'components': {'rules': {'damaged': {'removeTag': 'lucky'}}}}"),
    ACTION(
        TintSettings, tint,
        FIELD_COLOR(TintSettings, color, "tint", .required = true,
                    .help = "Sets the colour that multiplies the target's picture. White shows the picture unchanged.",
                    .example = "This enemy turns grey when it is hurt. "
                               "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'damaged': "
                               "{'tint': '#808080'}}}}"),
        FIELD_TARGET(TintSettings)),
    ACTION(
        SpriteSettings, set_sprite,
        FIELD_NAME(SpriteSettings, sprite, "sprite", .table = &sprite_table, .required = true,
                   .help = "Changes the target's picture to this sprite.",
                   .example = "This lamp changes its picture when the hero comes near. "
                              "{'position': [200, 380], 'sprite': 'effects/ring.png', 'components': {'sensor': {'tag': "
                              "'hero'}, 'rules': {'entered': {'sprite': 'effects/glow.png'}}}}"),
        FIELD_INT(
            SpriteSettings, frame, "frame", .initial = NONE, .min = NONE, .max = 100000,
            .help =
                "The single frame of the sprite to show, counted from 0. By default the sprite plays all its frames."),
        FIELD_TARGET(SpriteSettings)),
    {SHAPE_OF(SwitchSettings, finish_switching,
              FIELD_TEXT(SwitchSettings, name, "enable", .required = true,
                         .help = "Switches on the target's component that has this name.",
                         .example =
                             "This platform starts to move when the hero touches it. "
                             "{'prefab': 'movingPlatform', 'position': [200, 360], 'components': {'path': {'active': "
                             "false}, 'sensor': {'tag': 'hero'}, 'rules': {'entered': {'enable': 'path'}}}}"),
              FIELD_TARGET(SwitchSettings), FIELD_DERIVED(SwitchSettings, component)),
     enable, &needs_switched_component, NULL},
    {SHAPE_OF(SwitchSettings, finish_switching,
              FIELD_TEXT(SwitchSettings, name, "disable", .required = true,
                         .help = "Switches off the target's component that has this name.",
                         .example = "This enemy becomes harmless after it is hurt. "
                                    "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'damaged': "
                                    "{'disable': 'hitbox'}}}}"),
              FIELD_TARGET(SwitchSettings), FIELD_DERIVED(SwitchSettings, component)),
     disable, &needs_switched_component, NULL},
    VALUE_ACTION(NULL, play_sound, FIELD_NAME, "sound", .table = &sound_table, .help = "Plays this sound once.",
                 .example = "This pickup plays a sound of the base pack. "
                            "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                            "[{'sound': 'menuSelect'}]}}}"),
    ACTION(
        RuleTargetValue, play_music,
        FIELD_NAME(
            RuleTargetValue, value, "music", .table = &sound_table, .deferred = true,
            .help = "Plays this sound as the music until the next wave, scene or room begins. If you name no "
                    "sound, the usual music comes back.",
            .example =
                "This area plays other music while the hero is inside. Use a sound of your own instead of `victory`. "
                "{'position': [200, 360], 'body': {'width': 120, 'height': 80}, 'components': {'sensor': {'tag': "
                "'hero'}, 'rules': {'entered': [{'music': 'victory'}], 'exited': 'music'}}}"),
        FIELD_NOBODY(RuleTargetValue)),
    ACTION(EffectSettings, play_effect,
           FIELD_NAME(EffectSettings, effect, "effect", .table = &effect_table, .required = true,
                      .help = "Plays this effect at the target.",
                      .example = "This hero makes sparks at its feet when it lands. "
                                 "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                                 "{'landed': {'effect': 'sparks', 'offset': [0, 15]}}}}"),
           FIELD_OFFSET(EffectSettings), FIELD_TARGET(EffectSettings)),
    ACTION(RuleTargetAmount, shake,
           FIELD_FLOAT(
               RuleTargetAmount, amount, "shake", .required = true, .max = 100,
               .help = "Shakes the view by this distance, in pixels.",
               .example =
                   "This crate shakes the view when it lands. "
                   "{'prefab': 'crate', 'position': [200, 100], 'components': {'rules': {'landed': {'shake': 4}}}}"),
           FIELD_NOBODY(RuleTargetAmount)),
    VALUE_ACTION(NULL, score, FIELD_INT, "score",
                 .help = "Adds these points to the player's score, and shows them at the target.",
                 .example =
                     "This enemy is worth 100 points. "
                     "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'died': {'score': 100}}}}"),
    BARE_WORD(NULL, win, "win", .help = "Ends the game as a win.",
              .example =
                  "The player wins by taking this pickup. "
                  "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': ['win']}}}"),
    BARE_WORD(NULL, lose, "lose", .help = "Ends the game as a loss.",
              .example = "The player loses if this enemy is still alive after 30 seconds. "
                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': {'if': "
                         "{'every': 1800}, 'then': 'lose'}}}}"),
};

void object_words_declare(Schema *schema)
{
    actions_declare(schema, actions, COUNT_OF(actions));
}
