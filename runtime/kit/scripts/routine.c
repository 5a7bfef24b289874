// Gathers the lists of rule words while content is read, and compiles them all afterwards.
#include "kit/scripts/routine.h"

#include "kit/expressions/conditions.h"
#include "kit/expressions/formulas.h"
#include "kit/expressions/parser.h"
#include "kit/rules/targets.h"
#include "kit/scripts/flow_words.h"
#include "kit/scripts/runner.h"

#include <string.h>

// In a point's name, this follows the part that belongs to the script which started this one.
#define THREAD_MARK '|'

static void finish_named_value(Loader *loader, const Node *node, void *value)
{
    const char *name = ((const NamedValue *)value)->id;
    if (!expression_is_name(name)) {
        loader_report(
            loader, (Problem){SEVERITY_ERROR, "bad-id", node->origin, AT_KEY, NULL},
            "an expression cannot use \"%s\" as a name; start with a letter, and use only letters, digits and _", name);
    }
}

static const Field named_value_fields[] = {
    FIELD_FLOAT(NamedValue, value, "value", .required = true, .is_formula = true, .help = "A number or an expression."),
    FIELD_ID(NamedValue, id),
};

const Shape named_value_shape = {SHAPE(NamedValue, named_value_fields), .shorthand = 1, .finish = finish_named_value};

void routine_declare(Loader *loader, const Node *node, const ChoiceFamily *family, void *list)
{
    ActionList *words = list;
    words->routine = ARENA_NEW(loader->arena, Routine, 1);
    int32_t index = loader_add_here(loader, &routine_table, node, words->routine);
    *words->routine = (Routine){.family = family,
                                .words = {words->items, words->count},
                                .id = content_id(loader->content, &routine_table, index),
                                .index = index};
}

ActionList routine_from_words(Loader *loader, const ChoiceFamily *family, const Choice *words, int32_t count)
{
    ActionList list = {arena_copy(loader->arena, words, (size_t)count * sizeof *words), count, NULL};
    routine_declare(loader, NULL, family, &list);
    return list;
}

void script_def_finish(Loader *loader, const Node *node, void *value)
{
    (void)loader;
    const ScriptDef *script = value;
    if (script->actions.routine) {
        script->actions.routine->parameters = script->parameters;
        script->actions.routine->defaults_node = node_get(node, "with");
    }
}

Instruction *compiler_add(Compiler *compiler, Instruction instruction)
{
    return arena_copy(compiler->arena, &instruction, sizeof instruction);
}

int32_t compiler_point(Compiler *compiler, const char *label, ScriptPoint point)
{
    point.dialect = compiler->dialect;
    point.slot_count = compiler->scope.slot_count;
    point.routine = compiler->routine;
    point.word = compiler->word;
    point.slot_names = (const char *const *)arena_copy(compiler->arena, (const void *)compiler->scope.locals,
                                                       (size_t)point.slot_count * sizeof *point.slot_names);
    const char *id = arena_format(compiler->arena, "%s%s", compiler->path, label);
    // An entry's id can spell another entry's path.
    while (content_find(compiler->scope.loader->content, &point_table, id) != NONE) {
        id = arena_format(compiler->arena, "%s'", id);
    }
    return loader_add(compiler->scope.loader, &point_table, id, arena_copy(compiler->arena, &point, sizeof point));
}

int32_t compiler_slot(Compiler *compiler, const Choice *word, const char *name)
{
    Scope *scope = &compiler->scope;
    if (scope->slot_count == SCOPE_MOST_SLOTS) {
        loader_error(
            scope->loader, word->node, "limit",
            "this script holds more than the limit of %d values at once; move a part of it to a script of its own",
            SCOPE_MOST_SLOTS);
        return SCOPE_MOST_SLOTS - 1;
    }
    scope->locals[scope->slot_count] = name;
    return scope->slot_count++;
}

static const char *path_with(const Compiler *compiler, const char *part)
{
    return arena_format(&compiler->scope.loader->scratch, "%s/%s", compiler->path, part);
}

void compiler_note_names(Compiler *compiler, int32_t first)
{
    Scope *scope = &compiler->scope;
    const char *names = "";
    for (int32_t slot = first; slot < scope->slot_count; slot++) {
        names = arena_format(&scope->loader->scratch, "%s%s%s", names, slot > first ? "," : "", scope->locals[slot]);
    }
    if (names[0]) {
        compiler->path = path_with(compiler, arena_format(&scope->loader->scratch, "(%s)", names));
    }
}

static const Instruction *run_store(Runner *runner, const Instruction *store)
{
    runner->slots[store->slot] = expression_value(store->operands[0], &runner->context);
    return store->next;
}

const Instruction *compiler_store(Compiler *compiler, int32_t slot, const Expression *value, const Instruction *next)
{
    return compiler_add(compiler, (Instruction){run_store, next, .operands = {value}, .slot = slot});
}

static const Instruction *run_action(Runner *runner, const Instruction *action)
{
    const RuleContext *context = &runner->context;
    const BoundWord *word = action->detail;
    PoolItem room;
    const RuleTarget *settings = bound_word_settings(word, context, &room);
    TargetSearch search = targets_begin(context, settings->who);
    for (ObjectId target; targets_next(context, &search, &target);) {
        ((const ActionType *)word->shape)->run(context, target, settings);
    }
    return action->next;
}

const Instruction *compiler_plain_action(Compiler *compiler, const Choice *word, const Instruction *next)
{
    BoundWord bound = expression_bind(&compiler->scope, word);
    return compiler_add(compiler,
                        (Instruction){run_action, next, .detail = arena_copy(compiler->arena, &bound, sizeof bound)});
}

static const Instruction *run_nothing(Runner *runner, const Instruction *nothing)
{
    (void)runner;
    return nothing->next;
}

static int32_t point_count(const Compiler *compiler)
{
    return content_count(compiler->scope.loader->content, &point_table);
}

// Counts the words of a list that can wait, by their kind.
typedef struct {
    const Shape *kinds[SCHEMA_CHOICE_CAPACITY];
    int32_t counts[SCHEMA_CHOICE_CAPACITY];
    int32_t kind_count;
} WordNumbers;

static int32_t *count_of(WordNumbers *numbers, const Shape *kind)
{
    for (int32_t i = 0; i < numbers->kind_count; i++) {
        if (numbers->kinds[i] == kind) {
            return &numbers->counts[i];
        }
    }
    numbers->kinds[numbers->kind_count] = kind;
    numbers->counts[numbers->kind_count] = 0;
    return &numbers->counts[numbers->kind_count++];
}

// The result is never `next` itself.
static const Instruction *compile_word(Compiler *compiler, const Choice *word, const Instruction *next,
                                       WordNumbers *numbers)
{
    const ActionType *type = (const ActionType *)word->shape;
    if (!type->compile) {
        return compiler_plain_action(compiler, word, next);
    }
    const char *path = compiler->path;
    int32_t slot_count = compiler->scope.slot_count;
    int32_t points = point_count(compiler);
    int32_t *count = count_of(numbers, word->shape);
    compiler->path =
        arena_format(&compiler->scope.loader->scratch, "%s/%s%d", path, word->shape->fields->name, *count + 1);
    compiler->word = word->shape->fields->name;
    const Instruction *first = type->compile(compiler, word, next);
    compiler->word = NULL;
    *count += point_count(compiler) > points;
    compiler->path = path;
    compiler->scope.slot_count = slot_count;
    return first != next ? first : compiler_add(compiler, (Instruction){run_nothing, next, .is_bookkeeping = true});
}

// Each word but the last leads to an empty instruction, which then becomes a copy of the next word's first one.
static const Instruction *compile_words(Compiler *compiler, ChoiceList words, const Instruction *next)
{
    WordNumbers numbers;
    numbers.kind_count = 0;
    const Instruction *entry = next;
    Instruction *awaited = NULL;
    for (int32_t i = 0; i < words.count; i++) {
        Instruction *following = i + 1 < words.count ? compiler_add(compiler, (Instruction){0}) : NULL;
        const Instruction *first = compile_word(compiler, &words.items[i], following ? following : next, &numbers);
        if (following && flow_word_never_ends(&words.items[i])) {
            loader_warn(compiler->scope.loader, words.items[i + 1].node, "no-effect",
                        "this never runs, because the \"repeat\" before it has no end; give that a number or a "
                        "\"while\", or run both with \"parallel\"");
        }
        if (awaited) {
            *awaited = *first;
        } else {
            entry = first;
        }
        awaited = following;
    }
    return entry;
}

// Compiles a list under a path. If a script can wait within the list, its start becomes a point too, for stand_in.
static const Instruction *compile_list(Compiler *compiler, const char *path, ChoiceList words, const Instruction *next,
                                       int32_t *point)
{
    const char *outer = compiler->path;
    const char *outer_word = compiler->word;
    int32_t points = point_count(compiler);
    compiler->word = NULL;
    compiler->path = path;
    const Instruction *entry = compile_words(compiler, words, next);
    if (point || point_count(compiler) > points) {
        int32_t start =
            compiler_point(compiler, "", (ScriptPoint){entry, .node = words.count > 0 ? words.items->node : NULL});
        if (point) {
            *point = start;
        }
    }
    compiler->path = outer;
    compiler->word = outer_word;
    return entry;
}

const Instruction *compiler_block(Compiler *compiler, const char *label, ChoiceList words, const Instruction *next)
{
    return compile_list(compiler, path_with(compiler, label), words, next, NULL);
}

const Instruction *compiler_thread(Compiler *compiler, const char *label, ChoiceList words, int32_t *point)
{
    const char *path = arena_format(&compiler->scope.loader->scratch, "%s%c%s", compiler->path, THREAD_MARK, label);
    return compile_list(compiler, path, words, &end_instruction, point);
}

static void compile_actions(Compiler *compiler, Routine *routine)
{
    for (int32_t i = 0; i < routine->parameters.count; i++) {
        compiler_slot(compiler, routine->words.items, routine->parameters.items[i].id);
    }
    int32_t points = point_count(compiler);
    compiler_note_names(compiler, 0);
    routine->entry = compile_list(compiler, compiler->path, routine->words, &end_instruction, NULL);
    if (routine->parameters.count > 0 && point_count(compiler) > points) {
        // A script whose parameters have been edited begins again with their defaults.
        const Instruction *start = routine->entry;
        for (int32_t i = 0; i < routine->parameters.count; i++) {
            start = compiler_store(compiler, i, routine->defaults[i], start);
        }
        compiler->path = routine->id;
        compiler_point(compiler, "", (ScriptPoint){start, .node = routine->words.items->node});
    }
}

static void compile_routine(Loader *loader, Routine *routine)
{
    const Dialect *dialect = routine->family->dialect;
    Compiler compiler = {.scope = {.loader = loader, .own = dialect ? dialect->names : (OwnNames){0}},
                         .arena = loader->arena,
                         .routine = routine,
                         .dialect = dialect,
                         .path = routine->id};
    if (routine->properties) {
        compiler.scope.own.properties = routine->properties;
    }
    for (int32_t i = 0; i < routine->parameters.count; i++) {
        const Node *given = node_get(routine->defaults_node, routine->parameters.items[i].id);
        routine->defaults[i] = expression_compile(&compiler.scope, node_at(given, "value"));
    }
    if (dialect) {
        compile_actions(&compiler, routine);
    } else {
        routine->test = conditions_compile(&compiler.scope, routine->words);
    }
    routine->mentions = compiler.scope.mentions;
    routine->mention_count = compiler.scope.mention_count;
}

static void compile_all(Loader *loader)
{
    const Table *routines = content_table(loader->content, &routine_table);
    for (int32_t i = 0; i < routines->ids.count; i++) {
        Routine *routine = routines->entries[i].value;
        routine->defaults = ARENA_NEW(loader->arena, const Expression *, routine->parameters.count);
        compile_routine(loader, routine);
    }
}

const TableType routine_table = {
    .name = "routines", .noun = "entry", .derived = true, .is_late = true, .exact = true, .finish = compile_all};

// A script never falls back into the script that started it.
static int32_t stand_in(const Content *content, const char *id)
{
    Arena arena = {0};
    char *path = arena_text(&arena, id, strlen(id));
    const char *own = strrchr(path, THREAD_MARK) ? strrchr(path, THREAD_MARK) : path;
    int32_t point = NONE;
    for (char *slash; point == NONE && (slash = strrchr(own, '/'));) {
        *slash = '\0';
        point = content_find(content, &point_table, path);
    }
    arena_free(&arena);
    return point;
}

const TableType point_table = {
    .name = "scriptPoints", .noun = "script", .derived = true, .is_late = true, .exact = true, .stand_in = stand_in};
