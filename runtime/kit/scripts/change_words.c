// Compiles and runs `set`, `add` and `tween`. What they change is a place: a local, or a property that can be written.
#include "kit/scripts/change_words.h"

#include "kit/expressions/formulas.h"
#include "kit/rules/targets.h"
#include "kit/rules/variables.h"
#include "kit/scripts/call_words.h"
#include "kit/scripts/easing.h"
#include "kit/scripts/runner.h"

// Returns whether a place can be used without an object, as a pattern whose attacker is gone must.
static bool needs_no_object(const Expression *place)
{
    return place->op == OP_LOCAL || (place->property->is_global && place->index <= WHO_SELF);
}

// Returns NAN if the object has no such number.
static double read_place(Runner *runner, const Expression *place, ObjectId object)
{
    return place->op == OP_LOCAL ? runner->slots[place->index]
                                 : place->property->read(&runner->context, object, place->property);
}

static void write_place(Runner *runner, const Expression *place, ObjectId object, double value)
{
    value = fmin(fmax(value, -EXPRESSION_LARGEST), EXPRESSION_LARGEST);
    if (place->op == OP_LOCAL) {
        runner->slots[place->index] = value;
    } else {
        place->property->write(&runner->context, object, place->property, value);
    }
}

static bool is_own_property(const Scope *scope, const Property *property)
{
    const Property *own = scope->own.properties;
    while (own && own->name && own != property) {
        own++;
    }
    return own && own == property;
}

// Returns whether a pattern names a value such as `alpha` as if it were the bullet's, although only its owner has it.
static bool is_mistaken_for_own(const Scope *scope, const char *text, const Expression *place)
{
    const char *after_self = text_after_folded(text, "self.");
    return scope->own.self_name && place->op == OP_PROPERTY &&
           place->property == scope_find_property(scope, after_self ? after_self : text);
}

// Returns the place that a key of a word names, on the word's `target` if it has one. Returns NULL after an error.
static const Expression *compile_place(Compiler *compiler, const Choice *word, const char *key)
{
    Scope *scope = &compiler->scope;
    const Node *node = node_get(word->node, key);
    int32_t who = ((const RuleTarget *)word->value)->who;
    int32_t mention_count = scope->mention_count;
    const Expression *place = expression_compile_place(scope, node);
    if (place && who > WHO_SELF && (place->op == OP_LOCAL || place->index != WHO_SELF)) {
        loader_error(scope->loader, node_at(word->node, "target"), "ambiguous",
                     "\"%s\" already says whose number it is; remove \"target\"", node->text);
        return NULL;
    }
    if (place && who > WHO_SELF && is_own_property(scope, place->property)) {
        loader_error(
            scope->loader, node_at(word->node, "target"), "ambiguous",
            "in a pattern, \"%s\" is the bullet's own; remove \"target\", and name the object as in \"hero.%s\"",
            node->text, place->property->name);
        return NULL;
    }
    if (place && who <= WHO_SELF && is_mistaken_for_own(scope, node->text, place)) {
        loader_error(scope->loader, node, "ambiguous",
                     "a bullet has no \"%s\"; change its look with \"become\", or write \"%s.%s\" for the object that "
                     "fires the pattern",
                     place->property->name, scope->own.self_name, place->property->name);
        return NULL;
    }
    if (place && place->op == OP_PROPERTY) {
        scope->mention_count = mention_count;
        place = scope_read(scope, node, place->property, who > WHO_SELF ? who : place->index, 0);
        scope->mentions[mention_count].is_changed = true;
    }
    return place;
}

typedef struct {
    int32_t who;
    Text place;
    float amount;
    int32_t times;
} ChangeSettings;

// A property is a float, and what is added to it is rounded to one first.
static void change(Runner *runner, const Instruction *instruction, ObjectId object, bool adds)
{
    const Expression *place = instruction->operands[0];
    double value = expression_value(instruction->operands[1], &runner->context);
    if (adds) {
        value = read_place(runner, place, object) + (place->op == OP_LOCAL ? value : (double)(float)value);
    }
    if (!__builtin_isnan(value)) {
        write_place(runner, place, object, value);
    }
}

static const Instruction *change_each(Runner *runner, const Instruction *instruction, bool adds)
{
    if (needs_no_object(instruction->operands[0])) {
        change(runner, instruction, runner->context.self, adds);
        return instruction->next;
    }
    TargetSearch search = targets_begin(&runner->context, instruction->operands[0]->index);
    for (ObjectId target; targets_next(&runner->context, &search, &target);) {
        change(runner, instruction, target, adds);
    }
    return instruction->next;
}

static const Instruction *run_set(Runner *runner, const Instruction *set)
{
    return change_each(runner, set, false);
}

static const Instruction *run_add(Runner *runner, const Instruction *add)
{
    return change_each(runner, add, true);
}

// Compiles the number under `key`, multiplied by `times`.
static const Expression *compile_amount(Compiler *compiler, const Choice *word, const char *key)
{
    Scope *scope = &compiler->scope;
    int32_t times = ((const ChangeSettings *)word->value)->times;
    const Expression *amount = expression_compile_key(scope, word, key, 1);
    if (times == NONE) {
        return amount;
    }
    amount = amount->op == OP_NUMBER ? expression_number(compiler->arena, (float)amount->number) : amount;
    const Expression *factor = scope_read(scope, word->node, variable_property(scope->loader, times), WHO_SELF, 0);
    return expression_operation(compiler->arena, OP_MULTIPLY, amount, factor, NULL);
}

static const Instruction *compile_set(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Expression *place = compile_place(compiler, word, "set");
    return compiler_add(compiler,
                        (Instruction){run_set, next, .operands = {place, compile_amount(compiler, word, "to")}});
}

static const Instruction *compile_add(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Expression *place = compile_place(compiler, word, "to");
    return compiler_add(compiler,
                        (Instruction){run_add, next, .operands = {place, compile_amount(compiler, word, "add")}});
}

typedef struct {
    int32_t who;
    Text place;
    float to, from;
    int32_t steps, curve;
    Flag waits;
} TweenSettings;

// A tween has these slots.
enum { TWEEN_FROM, TWEEN_TO, TWEEN_STEPS, TWEEN_TIME, TWEEN_SLOTS };

// The first operand is the place, on `self`. The second is set only if the first value is still to be read.
static const Instruction *run_tween(Runner *runner, const Instruction *tween)
{
    const Expression *place = tween->operands[0];
    double *slots = runner->slots + tween->slot;
    ObjectId self = runner->context.self;
    if (!needs_no_object(place) && !object_exists(runner->context.world, self)) {
        return tween->next;
    }
    double from = tween->operands[1] ? read_place(runner, place, self) : slots[TWEEN_FROM];
    int32_t steps = expression_to_whole(slots[TWEEN_STEPS], 0, LONGEST_SCRIPT_WAIT);
    if (__builtin_isnan(from) || slots[TWEEN_TIME] >= steps || slots[TWEEN_TIME] < 0) {
        write_place(runner, place, self, slots[TWEEN_TO]);
        return tween->next;
    }
    double share = easing_apply(((const TweenSettings *)tween->detail)->curve, slots[TWEEN_TIME]++ / steps);
    slots[TWEEN_FROM] = from;
    write_place(runner, place, self, from + (slots[TWEEN_TO] - from) * share);
    return runner_wait(runner, tween->point, runner->context.world->state->step + 1);
}

static const Instruction *compile_tween(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const TweenSettings *settings = word->value;
    Scope *scope = &compiler->scope;
    const Expression *place = compile_place(compiler, word, "tween");
    const Expression *values[TWEEN_SLOTS] = {
        expression_compile_key(scope, word, "from", 0), expression_compile_key(scope, word, "to", 0),
        expression_compile_key(scope, word, "over", settings->steps), expression_number(compiler->arena, 0)};
    int32_t first_slot = compiler_slot(compiler, word, NULL);
    for (int32_t i = 1; i < TWEEN_SLOTS; i++) {
        compiler_slot(compiler, word, NULL);
    }
    int32_t who = place && place->op == OP_PROPERTY ? place->index : WHO_SELF;
    bool forks = who != WHO_SELF || !settings->waits;
    if (forks && place && place->op == OP_LOCAL) {
        loader_error(scope->loader, node_at(word->node, "waits"), "no-effect",
                     "a tween that does not wait would change only its own copy of \"%s\"; tween a variable, or remove "
                     "\"waits\"",
                     settings->place);
    }
    if (who != WHO_SELF) {
        Expression on_self = *place;
        on_self.index = WHO_SELF;
        place = expression_leaf(compiler->arena, on_self);
    }
    Instruction *going_on =
        compiler_add(compiler, (Instruction){run_tween, forks ? &end_instruction : next, .operands = {place},
                                             .detail = settings, .slot = first_slot});
    going_on->point =
        compiler_point(compiler, forks ? "|tween" : "", (ScriptPoint){going_on, .node = word->node, .longest_wait = 1});
    Instruction *beginning = compiler_add(compiler, *going_on);
    beginning->operands[1] = node_get(word->node, "from") ? NULL : place;

    const Instruction *first = forks ? compiler_fork(compiler, word, who, beginning, settings->waits, next) : beginning;
    for (int32_t i = TWEEN_SLOTS - 1; i >= 0; i--) {
        first = compiler_store(compiler, first_slot + i, values[i], first);
    }
    return first;
}

#define PLACES \
    "a variable, a name from `with` or `let`, a value such as `x` or `alpha`, or a component's setting such as " \
    "`motion.gravity`"
#define FIELD_MULTIPLIER \
    FIELD_NAME(ChangeSettings, times, "times", .table = &variable_table, \
               .help = "A variable whose value multiplies the number.")

static const ActionType actions[] = {
    COMPILED_ACTION(ChangeSettings, compile_set,
                    FIELD_TEXT(ChangeSettings, place, "set", .required = true,
                               .help = "Sets this to a number. It is " PLACES ".",
                               .example = "This trap takes all the player's coins, and makes the hero heavy. "
                                          "{'variables': {'coins': 0}} "
                                          "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': "
                                          "{'sensor': {'tag': 'hero'}, 'rules': {'entered': [{'set': 'coins', 'to': "
                                          "0}, {'set': 'other.motion.gravity', 'to': 1}]}}}"),
                    FIELD_FLOAT(ChangeSettings, amount, "to", .initial = 1, .is_formula = true,
                                .help = "The new value. A flag takes `true` or `false`."),
                    FIELD_MULTIPLIER, FIELD_TARGET(ChangeSettings)),
    COMPILED_ACTION(
        ChangeSettings, compile_add,
        FIELD_FLOAT(ChangeSettings, amount, "add", .required = true,
                    .help = "Adds this number to a variable, or to anything else that `set` can change. Use a negative "
                            "number to subtract.",
                    .example = "This coin adds 1 to a counter. "
                               "{'variables': {'coins': 0}} "
                               "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                               "[{'add': 1, 'to': 'coins'}]}}}"),
        FIELD_TEXT(ChangeSettings, place, "to", .required = true,
                   .help = "What the number is added to. It is " PLACES "."),
        FIELD_MULTIPLIER, FIELD_TARGET(ChangeSettings)),
    COMPILED_ACTION(
        TweenSettings, compile_tween,
        FIELD_TEXT(TweenSettings, place, "tween", .required = true,
                   .help = "Changes this a little in each step, until it has a new value. It is " PLACES ".",
                   .example = "This gate slides up when the hero comes near. "
                              "{'position': [300, 360], 'body': {'width': 16, 'height': 80}, 'render': {}, "
                              "'components': {'solid': {}, 'rules': {'start': [{'waitUntil': 'distance(hero) < 100'}, "
                              "{'tween': 'y', 'to': 'y - 80', 'over': 40, 'ease': 'inOutQuad'}]}}}"),
        FIELD_FLOAT(TweenSettings, to, "to", .required = true,
                    .help = "The last value. It is worked out when the tween begins."),
        FIELD_FLOAT(TweenSettings, from, "from", .help = "The first value. By default the value that it has now."),
        FIELD_INT(TweenSettings, steps, "over", .initial = 30, .max = LONGEST_SCRIPT_WAIT,
                  .help = "How long the change takes, in steps."),
        FIELD_WORD(TweenSettings, curve, "ease", .words = easing_words,
                   .help = "How the change speeds up and slows down. A curve with `in` starts gently, and one with "
                           "`out` ends gently."),
        FIELD_WAITS(TweenSettings, "the change is complete"), FIELD_TARGET(TweenSettings)),
};

void change_words_declare(Schema *schema, const ChoiceFamily *family)
{
    words_declare(schema, family, actions, COUNT_OF(actions));
}
