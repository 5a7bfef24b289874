// Compiles and runs `call` and `parallel`.
#include "kit/scripts/call_words.h"

#include "kit/expressions/formulas.h"
#include "kit/rules/targets.h"
#include "kit/scripts/runner.h"

#include <string.h>

typedef struct {
    int32_t who;
    int32_t slot_count;
    bool waits;
} Fork;

// A pattern goes on without its attacker, so a fork on `self` does not look for that object.
static const Instruction *run_fork(Runner *runner, const Instruction *instruction)
{
    const Fork *fork = instruction->detail;
    if (fork->waits && !runner_keep(runner)) {
        return NULL;
    }
    if (fork->who <= WHO_SELF) {
        runner_fork(runner, instruction->branch, runner->context.self, fork->slot_count, fork->waits);
        return instruction->next;
    }
    TargetSearch search = targets_begin(&runner->context, fork->who);
    for (ObjectId target; targets_next(&runner->context, &search, &target);) {
        runner_fork(runner, instruction->branch, target, fork->slot_count, fork->waits);
    }
    return instruction->next;
}

static const Instruction *run_join(Runner *runner, const Instruction *join)
{
    return runner->thread->children > 0 ? runner_wait(runner, join->point, THREAD_JOINING) : join->next;
}

static const Instruction *add_join(Compiler *compiler, const Choice *word, const Instruction *next)
{
    int32_t point = compiler_point(compiler, "", (ScriptPoint){next, .node = word->node});
    return compiler_add(compiler, (Instruction){run_join, next, .point = point});
}

static const Instruction *add_fork(Compiler *compiler, int32_t who, const Instruction *first, bool waits,
                                   const Instruction *next)
{
    Fork fork = {who, compiler->scope.slot_count, waits};
    return compiler_add(
        compiler, (Instruction){run_fork, next, first, .detail = arena_copy(compiler->arena, &fork, sizeof fork)});
}

const Instruction *compiler_fork(Compiler *compiler, const Choice *word, int32_t who, const Instruction *first,
                                 bool waits, const Instruction *next)
{
    if (who > WHO_SELF && compiler->dialect->names.self_name) {
        loader_error(compiler->scope.loader, node_at(word->node, "target"), "no-effect",
                     "a pattern cannot start a script on an object; remove \"target\"");
    }
    return add_fork(compiler, who, first, waits, waits ? add_join(compiler, word, next) : next);
}

typedef struct {
    ChoiceList actions;
} ParallelList;

static const Field parallel_list_fields[] = {
    FIELD_BLOCK(ParallelList, actions, "do", .required = true, .help = "The actions, which run in order."),
};

static const Shape parallel_list_shape = {SHAPE(ParallelList, parallel_list_fields), .shorthand = 1};

typedef struct {
    int32_t who;
    LIST(ParallelList) lists;
    Flag waits;
} Parallel;

static const Instruction *compile_parallel(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Parallel *parallel = word->value;
    const Instruction *first = parallel->waits ? add_join(compiler, word, next) : next;
    for (int32_t i = parallel->lists.count - 1; i >= 0; i--) {
        const char *label = arena_format(&compiler->scope.loader->scratch, "%d", i + 1);
        first = add_fork(compiler, NONE, compiler_thread(compiler, label, parallel->lists.items[i].actions, NULL),
                         parallel->waits, first);
    }
    return first;
}

typedef struct {
    int32_t who;
    Text name;
    NamedValues arguments;
    Flag waits;
} CallSettings;

typedef struct {
    const Routine *routine;
    const Expression **arguments; // one for each parameter, or NULL for its default
} Call;

static const Instruction *run_call(Runner *runner, const Instruction *instruction)
{
    const Call *call = instruction->detail;
    double arguments[SCOPE_MOST_SLOTS];
    for (int32_t i = 0; i < call->routine->parameters.count; i++) {
        arguments[i] =
            expression_value(call->arguments[i] ? call->arguments[i] : call->routine->defaults[i], &runner->context);
    }
    return runner_call(runner, call->routine, arguments, instruction->point);
}

void script_check_arguments(Loader *loader, const ScriptDef *script, const Node *with)
{
    for (int32_t i = 0; with && i < with->count; i++) {
        const Node *argument = &with->children[i];
        Suggestion suggestion = {.word = argument->key};
        bool is_known = argument->kind == NODE_NULL;
        for (int32_t p = 0; p < script->parameters.count; p++) {
            is_known |= text_compare_folded(script->parameters.items[p].id, argument->key) == 0;
            suggestion_offer(&suggestion, script->parameters.items[p].id);
        }
        if (!is_known) {
            loader_report(loader, (Problem){SEVERITY_ERROR, "unknown-name", argument->origin, AT_KEY, NULL},
                          "\"%s\" has no parameter named \"%s\" in its \"with\"%s", script->id, argument->key,
                          suggestion_phrase(&suggestion, &loader->scratch));
        }
    }
}

// The neighbours are sorted by id.
static const ScriptDef *find_neighbour(ScriptList neighbours, const char *name)
{
    for (int32_t low = 0, high = neighbours.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        int order = text_compare_folded(neighbours.items[middle].id, name);
        if (order == 0) {
            return &neighbours.items[middle];
        }
        *(order < 0 ? &low : &high) = middle + (order < 0);
    }
    return NULL;
}

// Returns NULL after an error.
static const ScriptDef *find_script(Compiler *compiler, const Node *name)
{
    Loader *loader = compiler->scope.loader;
    const ScriptDef *script = find_neighbour(compiler->routine->neighbours, name->text);
    int32_t index = script ? NONE : loader_resolve(loader, compiler->dialect->scripts, name);
    script = index == NONE ? script : content_entry(loader->content, compiler->dialect->scripts, index);
    bool is_read =
        script && script->actions.routine && script->actions.routine->parameters.count == script->parameters.count;
    return is_read ? script : NULL;
}

static const Instruction *add_call(Compiler *compiler, const Choice *word, Call call, const Instruction *next)
{
    // A call at the end of a script needs no way back, so a script can call itself for ever.
    int32_t point = compiler_point(compiler, "/back", (ScriptPoint){next, .node = word->node});
    return compiler_add(compiler, (Instruction){run_call, .detail = arena_copy(compiler->arena, &call, sizeof call),
                                                .point = next == &end_instruction ? NONE : point});
}

// The caller works the arguments out, and hands them to each new script in slots.
static const Instruction *add_forked_call(Compiler *compiler, const Choice *word, Call call, const Instruction *next)
{
    const CallSettings *settings = word->value;
    const int32_t count = call.routine->parameters.count;
    Call forked = {call.routine, ARENA_NEW(compiler->arena, const Expression *, count)};
    for (int32_t i = 0; i < count; i++) {
        Expression local = {.op = OP_LOCAL, .index = call.arguments[i] ? compiler_slot(compiler, word, NULL) : 0};
        forked.arguments[i] = call.arguments[i] ? expression_leaf(compiler->arena, local) : NULL;
    }
    const Instruction *first = compiler_fork(compiler, word, settings->who,
                                             add_call(compiler, word, forked, &end_instruction), settings->waits, next);
    for (int32_t i = count - 1; i >= 0; i--) {
        first =
            call.arguments[i] ? compiler_store(compiler, forked.arguments[i]->index, call.arguments[i], first) : first;
    }
    return first;
}

static const Instruction *compile_call(Compiler *compiler, const Choice *word, const Instruction *next)
{
    Loader *loader = compiler->scope.loader;
    const CallSettings *settings = word->value;
    const Node *with = node_get(word->node, "with");
    const ScriptDef *script = find_script(compiler, node_get(word->node, "call"));
    if (!script) {
        loader->skipped = true;
        return add_join(compiler, word, next); // it might have waited
    }
    script_check_arguments(loader, script, with);
    Call call = {script->actions.routine, ARENA_NEW(compiler->arena, const Expression *, script->parameters.count)};
    for (int32_t i = 0; i < script->parameters.count; i++) {
        const Node *given = node_get(with, script->parameters.items[i].id);
        call.arguments[i] = given ? expression_compile(&compiler->scope, node_at(given, "value")) : NULL;
    }
    Routine *caller = compiler->routine;
    ARENA_PUSH(loader->arena, caller->callees, caller->callee_count, ((Callee){call.routine, settings->who}));
    return settings->who > WHO_SELF || !settings->waits ? add_forked_call(compiler, word, call, next)
                                                        : add_call(compiler, word, call, next);
}

static const ActionType actions[] = {
    COMPILED_ACTION(
        CallSettings, compile_call,
        FIELD_TEXT(CallSettings, name, "call", .required = true,
                   .help = "Runs this entry of `scripts`, in which `self` is the target. In a pattern, it runs one of "
                           "that pattern's `scripts`, or another entry of `patterns`.",
                   .example = "This enemy blinks three times when it is hurt. "
                              "{'scripts': {'blink': {'with': {'times': 1}, 'do': {'repeat': 'times', 'do': "
                              "[{'visible': false}, {'wait': 4}, {'visible': true}, {'wait': 4}]}}}} "
                              "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'damaged': "
                              "{'call': 'blink', 'with': {'times': 3}}}}}"),
        FIELD_NAMED_VALUES(
            CallSettings, arguments, "with",
            .help = "The values of the script's parameters, by name. A parameter that is left out has its default."),
        FIELD_WAITS(CallSettings, "the script has ended"), FIELD_TARGET(CallSettings)),
    COMPILED_ACTION(
        Parallel, compile_parallel,
        FIELD_LIST(
            Parallel, lists, "parallel", .shape = &parallel_list_shape, .required = true, .least = 1,
            .help = "Runs these lists of actions side by side. In each step, they take their turns in this order. "
                    "Each list gets its own copy of the names from `with`, `let` and `repeat`, so use a variable to "
                    "share a number.",
            .example = "This pickup rises and fades at the same time. "
                       "{'position': [200, 385], 'body': {'width': 16, 'height': 16}, 'render': {}, 'components': "
                       "{'sensor': {'tag': 'hero'}, 'rules': {'entered': [{'parallel': [[{'tween': 'y', 'to': 'y - "
                       "60', 'over': 30}], [{'tween': 'alpha', 'to': 0, 'over': 30}]]}, 'destroy']}}}"),
        FIELD_WAITS(Parallel, "all the lists have ended"), FIELD_NOBODY(Parallel)),
};

void call_words_declare(Schema *schema, const ChoiceFamily *family)
{
    words_declare(schema, family, actions, COUNT_OF(actions));
}
