// Compiles and runs the words that change how a bullet or an emitter moves, and those that end it or make it wait.
#include "combat/patterns/pattern_words.h"

#include "combat/patterns/bullet_properties.h"
#include "content/decode.h"
#include "kit/expressions/formulas.h"
#include "kit/expressions/parser.h"
#include "kit/rules/targets.h"
#include "kit/scripts/call_words.h"
#include "kit/scripts/flow_words.h"

double pattern_zero(const Compiler *compiler)
{
    return pattern_being_compiled(compiler)->angles == ANGLES_BULLETML ? 0 : BEARING_OF_RIGHT;
}

double bearing_normalise(double bearing)
{
    if (bearing >= 0 && bearing <= 360) {
        return bearing;
    }
    double rest = fmod(bearing, 360);
    return rest < 0 || (rest == 0 && bearing > 0) ? rest + 360 : rest;
}

typedef struct {
    int32_t who;
    float value;
    Vec2 drift;
    int32_t steps;
    Flag waits;
} ChangeSettings;

// A compiled change. The instruction's operands are its values.
typedef struct {
    const Expression *steps;
    bool waits;
    double zero;         // for `turnTo`: see pattern_zero
    int32_t goal;        // for `turnTo` without an operand: an object in who_table, or NONE for the usual target
    bool is_as_bulletml; // for `turnTo`
} Change;

static int32_t steps_of(Runner *runner, const Instruction *instruction)
{
    const Change *change = instruction->detail;
    return expression_count(change->steps, &runner->context, LONGEST_SCRIPT_WAIT);
}

static double current(const Runner *runner, Channel channel)
{
    return actor_of(&runner->context)->first->values[channel];
}

// A script that lags begins its changes as early as it should have. They first show in the next step.
static void begin_ramp(Runner *runner, Channel channel, double to, int32_t steps)
{
    if (steps == 0) {
        channel_set(&runner->context, channel, to);
        return;
    }
    Actor *actor = actor_of(&runner->context);
    PatternThread *thread = (PatternThread *)runner->thread;
    int32_t start = actor->world->state->step - thread->thread.lag;
    thread->ramps[channel] =
        (Ramp){current(runner, channel), channel_clamp(channel, to), start, start + steps > 0 ? start + steps : 1};
    actor->is_lagging |= thread->thread.lag > 0;
    if (channel >= CHANNEL_DRIFT_X) {
        barrage_at(actor->world, actor->first->barrage)->may_drift = true;
    }
}

static const Instruction *go_on(Runner *runner, const Instruction *instruction, int32_t steps)
{
    return ((const Change *)instruction->detail)->waits ? runner_wait_steps(runner, instruction, steps)
                                                        : instruction->next;
}

static const Instruction *run_speed_to(Runner *runner, const Instruction *instruction)
{
    PatternThread *thread = (PatternThread *)runner->thread;
    int32_t steps = steps_of(runner, instruction);
    double speed = channel_clamp(CHANNEL_SPEED, expression_value(instruction->operands[0], &runner->context));
    thread->last_speed = (float)speed;
    thread->has_last_speed = true;
    begin_ramp(runner, CHANNEL_SPEED, speed, steps);
    return go_on(runner, instruction, steps);
}

// The instruction's slot is the channel.
static const Instruction *run_change_by(Runner *runner, const Instruction *instruction)
{
    Channel channel = (Channel)instruction->slot;
    int32_t steps = steps_of(runner, instruction);
    begin_ramp(runner, channel, current(runner, channel) + expression_value(instruction->operands[0], &runner->context),
               steps);
    return go_on(runner, instruction, steps);
}

static const Instruction *run_drift_to(Runner *runner, const Instruction *instruction)
{
    int32_t steps = steps_of(runner, instruction);
    for (int32_t axis = 0; axis < 2; axis++) {
        if (instruction->operands[axis]) {
            begin_ramp(runner, (Channel)(CHANNEL_DRIFT_X + axis),
                       expression_value(instruction->operands[axis], &runner->context), steps);
        }
    }
    return go_on(runner, instruction, steps);
}

// BulletML takes away one whole turn at most, so a bullet that has spun round several times unwinds again.
static double turn_between(double from, double to, bool is_as_bulletml)
{
    double direct = is_as_bulletml ? to - from : fmod(to - from, 360);
    double other = direct > 0 ? direct - 360 : direct + 360;
    return fabs(direct) < fabs(other) ? direct : other;
}

static double goal_of(Runner *runner, const Instruction *instruction)
{
    const Change *change = instruction->detail;
    if (instruction->operands[0]) {
        return expression_value(instruction->operands[0], &runner->context) + change->zero;
    }
    ObjectId goal = change->goal == NONE ? NO_OBJECT : who_find(&runner->context, change->goal);
    return change->goal == NONE || goal.generation != 0 ? actor_aim(actor_of(&runner->context), goal)
                                                        : current(runner, CHANNEL_DIRECTION);
}

static const Instruction *run_turn_to(Runner *runner, const Instruction *instruction)
{
    PatternThread *thread = (PatternThread *)runner->thread;
    int32_t steps = steps_of(runner, instruction);
    thread->last_direction = bearing_normalise(goal_of(runner, instruction));
    thread->has_last_direction = true;
    double from = current(runner, CHANNEL_DIRECTION);
    double turn = turn_between(from, thread->last_direction, ((const Change *)instruction->detail)->is_as_bulletml);
    begin_ramp(runner, CHANNEL_DIRECTION, from + turn, steps);
    return go_on(runner, instruction, steps);
}

// `instruction` has its `run` and its operands.
static const Instruction *add_change(Compiler *compiler, const Choice *word, Instruction instruction, int32_t goal)
{
    Change change = {expression_compile_key(&compiler->scope, word, "over", 0),
                     ((const ChangeSettings *)word->value)->waits, pattern_zero(compiler), goal,
                     pattern_being_compiled(compiler)->angles == ANGLES_BULLETML};
    change.waits &= change.steps->op != OP_NUMBER || expression_to_whole(change.steps->number, 0, 1) > 0;
    if (change.waits) {
        instruction.point = compiler_point(
            compiler, "", (ScriptPoint){instruction.next, .node = word->node, .longest_wait = LONGEST_SCRIPT_WAIT});
    }
    instruction.detail = arena_copy(compiler->arena, &change, sizeof change);
    return compiler_add(compiler, instruction);
}

static const Expression *compile_value(Compiler *compiler, const Choice *word)
{
    return expression_compile_key(&compiler->scope, word, word->shape->fields->name, 0);
}

static const Instruction *compile_speed_to(Compiler *compiler, const Choice *word, const Instruction *next)
{
    return add_change(compiler, word, (Instruction){run_speed_to, next, .operands = {compile_value(compiler, word)}},
                      NONE);
}

static const Instruction *compile_speed_by(Compiler *compiler, const Choice *word, const Instruction *next)
{
    return add_change(
        compiler, word,
        (Instruction){run_change_by, next, .operands = {compile_value(compiler, word)}, .slot = CHANNEL_SPEED}, NONE);
}

static const Instruction *compile_turn_by(Compiler *compiler, const Choice *word, const Instruction *next)
{
    return add_change(
        compiler, word,
        (Instruction){run_change_by, next, .operands = {compile_value(compiler, word)}, .slot = CHANNEL_DIRECTION},
        NONE);
}

static const Instruction *compile_turn_to(Compiler *compiler, const Choice *word, const Instruction *next)
{
    Scope *scope = &compiler->scope;
    const Node *node = node_get(word->node, "turnTo");
    int32_t goal = node && node->kind == NODE_TEXT ? scope_find_object(scope, node->text) : NONE;
    if (goal != NONE && expression_parse(scope, node, node->text, &(ExpressionMistake){0})) {
        goal = NONE; // a value comes before an object of the same name
    }
    const Expression *direction = node && goal == NONE ? expression_compile(scope, node) : NULL;
    return add_change(compiler, word, (Instruction){run_turn_to, next, .operands = {direction}}, goal);
}

static const Instruction *compile_drift_to(Compiler *compiler, const Choice *word, const Instruction *next)
{
    Instruction instruction = {run_drift_to, .next = next};
    compile_point(compiler, node_get(word->node, "driftTo"), instruction.operands);
    return add_change(compiler, word, instruction, NONE);
}

void compile_point(Compiler *compiler, const Node *point, const Expression *axes[2])
{
    for (int32_t axis = 0; axis < 2; axis++) {
        const Node *given = point ? decode_member_for(point, &point_shape, axis) : NULL;
        axes[axis] = given ? expression_compile(&compiler->scope, given) : NULL;
    }
}

static const Instruction *run_vanish(Runner *runner, const Instruction *vanish)
{
    actor_of(&runner->context)->has_vanished = true;
    return vanish->next;
}

static const Instruction *compile_vanish(Compiler *compiler, const Choice *word, const Instruction *next)
{
    return ((const RuleTargetValue *)word->value)->value
               ? compiler_add(compiler, (Instruction){run_vanish, .next = next})
               : next;
}

static const Instruction *run_next_step(Runner *runner, const Instruction *instruction)
{
    if (!runner->has_acted) {
        return instruction->next;
    }
    runner->thread->lag += runner->thread->lag < LONGEST_SCRIPT_WAIT;
    return runner_wait(runner, instruction->point, runner->context.world->state->step + 1);
}

static const Instruction *compile_next_step(Compiler *compiler, const Choice *word, const Instruction *next)
{
    if (!((const RuleTargetValue *)word->value)->value) {
        return next;
    }
    int32_t point = compiler_point(compiler, "", (ScriptPoint){next, .node = word->node, .longest_wait = 1});
    return compiler_add(compiler, (Instruction){run_next_step, next, .point = point, .is_bookkeeping = true});
}

#define CHANGE_FIELDS \
    FIELD_INT(ChangeSettings, steps, "over", .max = LONGEST_SCRIPT_WAIT, \
              .help = "How long the change takes, in steps. With 0, it happens at once."), \
        FIELD_WAITS(ChangeSettings, "the change is complete"), FIELD_NOBODY(ChangeSettings)

static const ActionType actions[] = {
    COMPILED_ACTION(
        ChangeSettings, compile_speed_to,
        FIELD_FLOAT(
            ChangeSettings, value, "speedTo", .required = true,
            .help = "Changes the speed evenly to this many pixels per step. Below 0, the bullet flies backward.",
            .example = PATTERN_EXAMPLE(
                "These bullets stop, and then fly on.") "[{'fire': true, 'count': 12, 'then': [{'speedTo': 0, 'over': "
                                                        "30}, {'wait': 20}, {'speedTo': 3, 'over': 30}]}]}}"),
        CHANGE_FIELDS, FIELD_DERIVED(ChangeSettings, drift)),
    COMPILED_ACTION(
        ChangeSettings, compile_speed_by,
        FIELD_FLOAT(
            ChangeSettings, value, "speedBy", .required = true,
            .help = "Adds this many pixels per step to the speed, evenly.",
            .example = PATTERN_EXAMPLE(
                "This bullet gets faster.") "[{'fire': true, 'speed': 1, 'then': {'speedBy': 4, 'over': 60}}]}}"),
        CHANGE_FIELDS, FIELD_DERIVED(ChangeSettings, drift)),
    COMPILED_ACTION(
        ChangeSettings, compile_turn_to,
        FIELD_FLOAT(ChangeSettings, value, "turnTo",
                    .help = "Turns the shorter way round to a direction, in degrees, or toward an object such as "
                            "`hero`. By default it turns toward what the pattern aims at.",
                    .example = PATTERN_EXAMPLE(
                        "These bullets spread out, and then head for the hero.") "[{'fire': true, 'count': 8, 'then': "
                                                                                 "[{'wait': 30}, {'turnTo': 'hero', "
                                                                                 "'over': 10}]}]}}"),
        CHANGE_FIELDS, FIELD_DERIVED(ChangeSettings, drift)),
    COMPILED_ACTION(
        ChangeSettings, compile_turn_by,
        FIELD_FLOAT(ChangeSettings, value, "turnBy", .required = true,
                    .help = "Turns clockwise by this many degrees, which may be several whole turns.",
                    .example = PATTERN_EXAMPLE(
                        "This ring curls.") "[{'fire': true, 'count': 16, 'then': {'turnBy': 120, 'over': 90}}]}}"),
        CHANGE_FIELDS, FIELD_DERIVED(ChangeSettings, drift)),
    COMPILED_ACTION(
        ChangeSettings, compile_drift_to,
        FIELD_POINT(
            ChangeSettings, drift, "driftTo", .required = true,
            .help = "Changes the drift evenly to this velocity, in pixels per step. The drift is added to the velocity "
                    "from the speed and the direction. If you give only `x` or `y`, the other stays as it is.",
            .example = PATTERN_EXAMPLE(
                "This fountain falls back down.") "[{'fire': true, 'degrees': -90, 'count': 7, 'spreadDegrees': 60, "
                                                  "'then': {'driftTo': [0, 8], 'over': 120}}]}}"),
        CHANGE_FIELDS, FIELD_DERIVED(ChangeSettings, value)),
    COMPILED_ACTION(
        RuleTargetValue, compile_vanish,
        FIELD_FLAG(
            RuleTargetValue, value, "vanish", .initial = true,
            .help = "Removes the bullet, or ends the emitter's pattern. The actions before the next wait still run.",
            .example = PATTERN_EXAMPLE("This shell bursts into a ring.") "[{'fire': true, 'then': [{'wait': 40}, "
                                                                         "{'fire': true, 'count': 12}, 'vanish']}]}}"),
        FIELD_NOBODY(RuleTargetValue)),
    COMPILED_ACTION(
        RuleTargetValue, compile_next_step,
        FIELD_FLAG(RuleTargetValue, value, "nextStep", .initial = true,
                   .help = "Goes on in the next step, unless the script has just waited. Later waits and changes make "
                           "up for the lost step. BulletML does this between two actions of one bullet.",
                   .example =
                       PATTERN_EXAMPLE("The second bullet comes one step after the first, and the third one ten steps "
                                       "after the first.") "['fire', 'nextStep', 'fire', {'wait': 10}, 'fire']}}"),
        FIELD_NOBODY(RuleTargetValue)),
};

void pattern_words_declare(Schema *schema)
{
    flow_words_declare(schema, &pattern_family);
    fire_word_declare(schema);
    words_declare(schema, &pattern_family, actions, COUNT_OF(actions));
    look_words_declare(schema);
}
