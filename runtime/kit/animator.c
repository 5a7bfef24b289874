// Chooses which of an animator's clips plays, and shows its frames.
#include "kit/animator.h"

#include "kit/animator_def.h"
#include "kit/audit/audit.h"
#include "kit/facing.h"
#include "kit/motion.h"
#include "kit/rules/word_forms.h"
#include "kit/state_machine.h"
#include "world/transform.h"

static const EventType finished_event = {.name = "finished", .object_key = "target", .detail_key = "clip"};

static const Field state_fields[] = {
    FIELD_COMPONENT(Animator, base),
    FIELD_NAME(Animator, def, "from", .table = &animator_table, .required = true,
               .help = "The animator's settings in the content."),
    FIELD_CLIP(Animator, clip, "clip", .expendable = true, .help = "The clip that is playing."),
    FIELD_INT(Animator, time, "time", .max = LATEST_TIME, .help = "The number of steps since the clip began."),
    FIELD_FLAG(Animator, is_played, "isPlayed",
               .help = "Whether the action `play` started the clip, so that no other clip is chosen until it ends."),
};

static const Shape state_shape = {SHAPE(Animator, state_fields)};

// Returns the clip with a name from clip_table, or NULL if the animator has none.
static const ClipDef *clip_of(const AnimatorDef *def, int32_t name)
{
    for (int32_t i = 0; i < def->clips.count; i++) {
        if (def->clips.items[i].name == name) {
            return &def->clips.items[i];
        }
    }
    return NULL;
}

bool animator_play(const World *world, Animator *animator, int32_t clip)
{
    assert(animator);
    bool has_it = clip_of(content_entry(world->content, &animator_table, animator->def), clip);
    if (has_it) {
        *animator = (Animator){animator->base, animator->def, clip, 0, true};
    }
    return has_it;
}

static int32_t choose(const RuleContext *context, const AnimatorDef *def, Animator *animator)
{
    if (def->choices.count > 0 && !language_spend_on_list(context, def->choices.count)) {
        return animator->clip;
    }
    for (int32_t i = 0; i < def->choices.count; i++) {
        if (conditions_hold(context, def->choices.items[i].conditions)) {
            return def->choices.items[i].clip;
        }
    }
    for (int32_t type = 0; type < MACHINE_TYPE_COUNT && def->has_state_clips; type++) {
        const StateMachine *machine = component_above(context->world, context->self, machine_types[type]);
        for (int32_t i = 0; machine && machine->current != NONE && i < def->clips.count; i++) {
            if (def->clips.items[i].state == machine->current) {
                animator->time = machine->time == 0 ? 0 : animator->time;
                return def->clips.items[i].name;
            }
        }
    }
    if (def->fallback != NONE) {
        return def->fallback;
    }
    return def->clips.count == 1 ? def->clips.items->name : animator->clip;
}

// Applies the root motion of the part of a frame that lies between two ticks of the clip's timing.
static void move_by_frame(const RuleContext *context, const ClipDef *clip, int32_t frame, int64_t from, int64_t to)
{
    Motion *motion = component_above(context->world, context->self, &motion_component);
    int64_t start = timing_start_of(&clip->timing, clip->first + frame);
    int64_t end = timing_start_of(&clip->timing, clip->first + frame + 1);
    if (motion) {
        float share = (float)((end < to ? end : to) - (start > from ? start : from)) / (float)(end - start);
        Vec2 offset = vec_scale(clip->root_motion.items[frame], share);
        motion_displace(motion, facing_to_world(context->world, context->self, offset));
    }
}

// Plays the part of a clip between two ticks from its start. That is one frame, unless frames are timed in
// milliseconds.
static void play_ticks(const RuleContext *context, const ClipDef *clip, int64_t from, int64_t to)
{
    from += clip->start;
    to += clip->start;
    int32_t first = (int32_t)timing_frame_at(&clip->timing, from) - clip->first;
    int32_t last = (int32_t)timing_frame_at(&clip->timing, to - 1) - clip->first;
    if (clip->sprite != NONE) {
        Render *render = &object_traits(context->world, context->self)->render;
        render->type = RENDER_SPRITE;
        render->sprite = clip->sprite;
        render->frame = clip->first + last;
    }
    for (int32_t frame = first; frame <= last && frame < clip->root_motion.count; frame++) {
        move_by_frame(context, clip, frame, from, to);
    }
    if (clip->events.count == 0) {
        return;
    }
    int32_t begun = first + (timing_start_of(&clip->timing, clip->first + first) < from);
    for (int32_t frame = begun; frame <= last && language_spend_on_list(context, clip->events.count); frame++) {
        for (int32_t i = 0; i < clip->events.count; i++) {
            if (clip->events.items[i].frame == frame) {
                actions_run(context, clip->events.items[i].actions);
            }
        }
    }
}

// Shows the frame that is due `time` steps into a clip, applies its root motion, and runs its actions. If a clip that
// `goes_on` ends within the step, the rest of the step begins it again.
static void show_frame(const RuleContext *context, const ClipDef *clip, int32_t time, bool goes_on)
{
    int64_t from = (int64_t)time * TICKS_IN_A_STEP % clip->ticks;
    int64_t rest = from + TICKS_IN_A_STEP - clip->ticks;
    play_ticks(context, clip, from, rest > 0 ? clip->ticks : from + TICKS_IN_A_STEP);
    if (rest > 0 && goes_on && object_exists(context->world, context->self)) {
        play_ticks(context, clip, 0, rest < clip->ticks ? rest : clip->ticks);
    }
}

static void step_animator(World *world, Animator *animator, const AnimatorDef *def)
{
    RuleContext context = {.world = world, .self = animator->base.owner};
    int32_t chosen =
        animator->is_played && clip_of(def, animator->clip) ? animator->clip : choose(&context, def, animator);
    if (chosen != animator->clip) {
        *animator = (Animator){animator->base, animator->def, chosen, 0, false};
    }
    const ClipDef *clip = clip_of(def, chosen);
    if (clip && clip->loops && animator->time >= (animator->is_played ? clip->steps : clip->cycle)) {
        animator->time = 0;
    }
    if (!clip || (!clip->loops && animator->time >= clip->steps)) {
        animator->is_played = false;
        return;
    }
    int32_t time = animator->time++;
    bool goes_on = clip->loops && !animator->is_played;
    if (animator->time == clip->steps && !goes_on) {
        animator->is_played = false;
        Event event = {.type = &finished_event,
                       .object = context.self,
                       .detail = clip->id,
                       .position = transform_world(world, context.self)->position};
        signal_raise(world, ON_FINISHED, event, NO_OBJECT);
    }
    show_frame(&context, clip, time, goes_on); // this comes last, because the frame's actions may play another clip
}

static void update(World *world, ComponentSpan span)
{
    const Table *table = content_table(world->content, &animator_table);
    for (Animator *animator = span.items, *end = animator + span.count; animator < end; animator++) {
        if (component_runs(world, &animator->base)) {
            step_animator(world, animator, table->entries[animator->def].value);
        }
    }
}

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Animator *)item)->def = ((const AnimatorDef *)settings)->index;
}

const ComponentType animator_component = {
    .part = {.name = "animator",
             .starter = "{ \"clips\": { \"idle\": {} } }",
             .settings = &animator_def_shape,
             .help =
                 "Plays animation clips on the object. It chooses the clip by the object's state, or by conditions.",
             .example =
                 "This lamp shows another clip while the hero is near. Use sprites of your own, with several frames. "
                 "{'position': [200, 380], 'components': {'animator': {'clips': {'dim': 'effects/ring.png', 'bright': "
                 "'effects/glow.png'}, 'choose': [{'clip': 'bright', 'if': {'distance': {'below': 80}}}], 'default': "
                 "'dim'}}}"},
    .state = &state_shape,
    .phase = PHASE_PHYSICS,
    .is_content_only = true,
    .attach = attach,
    .update = update,
    .complete = animator_def_complete,
};

static void play(const RuleContext *context, ObjectId target, const void *settings)
{
    Animator *animator = component_above(context->world, target, &animator_component);
    if (animator) {
        animator_play(context->world, animator, ((const RuleTargetValue *)settings)->value);
    }
}

static bool is_playing(const RuleContext *context, ObjectId subject, const void *settings)
{
    const Animator *animator = component_above(context->world, subject, &animator_component);
    return animator && animator->clip == ((const RuleTargetValue *)settings)->value;
}

static bool has_clip(const ObjectFacts *object, const void *settings)
{
    return clip_of(blueprint_settings(object->blueprint, &animator_component),
                   ((const RuleTargetValue *)settings)->value);
}

static const Need needs_clip = {
    .component = &animator_component,
    .may_be_above = true,
    .suits = has_clip,
    .reason = "the target has no \"animator\" with this clip, on it or above it; add the clip, or change the target"};

static const ActionType actions[] = {
    VALUE_ACTION(&needs_clip, play, FIELD_CLIP, "play",
                 .help = "Plays this clip of the target's `animator` once. No other clip is chosen until it ends.",
                 .example = "This lamp flashes every two seconds. "
                            "{'position': [200, 300], 'components': {'animator': {'default': 'idle', 'clips': {'idle': "
                            "{'sprite': 'effects/glow.png'}, 'flash': {'sprite': 'effects/flash.png', 'stepsPerFrame': "
                            "20}}}, 'rules': {'step': {'if': {'every': 120}, 'then': {'play': 'flash'}}}}}"),
};

static const ConditionType conditions[] = {
    VALUE_CONDITION(&needs_clip, is_playing, FIELD_CLIP, "playing",
                    .help = "Tests whether the object's `animator` is playing this clip.",
                    .example =
                        "This lamp flashes every two seconds, and hurts only while it flashes. "
                        "{'position': [200, 380], 'components': {'hitbox': {'team': 1, 'active': false}, 'animator': "
                        "{'default': 'idle', 'clips': {'idle': {'sprite': 'effects/glow.png'}, 'flash': {'sprite': "
                        "'effects/flash.png', 'stepsPerFrame': 20}}}, 'rules': {'step': [{'if': {'every': 120}, "
                        "'then': {'play': 'flash'}}, {'if': {'playing': 'flash'}, 'then': 'pulse'}]}}}"),
};

void animator_declare(Schema *schema)
{
    component_register(schema, &animator_component);
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}
