// Compiles and runs `if`, `wait`, `waitUntil`, `repeat`, `let` and `endScript`.
#include "kit/scripts/flow_words.h"

#include "kit/expressions/conditions.h"
#include "kit/expressions/formulas.h"
#include "kit/expressions/parser.h"
#include "kit/scripts/call_words.h"
#include "kit/scripts/change_words.h"
#include "kit/scripts/runner.h"

typedef struct {
    int32_t who;
    ChoiceList conditions, then, otherwise;
} Branch;

static const Instruction *run_branch(Runner *runner, const Instruction *branch)
{
    return expression_value(branch->operands[0], &runner->context) != 0 ? branch->branch : branch->next;
}

static const Instruction *compile_if(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Branch *branch = word->value;
    const Expression *test = conditions_compile(&compiler->scope, branch->conditions);
    if (word->node && !node_get(word->node, "then") && !node_get(word->node, "else")) {
        loader_warn(compiler->scope.loader, word->node, "no-effect",
                    "this \"if\" decides nothing; put its actions under \"then\", within the same braces");
    }
    const Instruction *then = compiler_block(compiler, "then", branch->then, next);
    const Instruction *otherwise = compiler_block(compiler, "else", branch->otherwise, next);
    return compiler_add(compiler, (Instruction){run_branch, otherwise, then, .operands = {test}});
}

static const Instruction *run_wait(Runner *runner, const Instruction *wait)
{
    return runner_wait_steps(runner, wait, expression_count(wait->operands[0], &runner->context, LONGEST_SCRIPT_WAIT));
}

static bool is_test(const Expression *expression)
{
    Operator op = expression->op;
    return (op >= OP_LESS && op <= OP_UNEQUAL) || op == OP_AND || op == OP_OR || op == OP_NOT || op == OP_CONDITION;
}

static const Instruction *compile_wait(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Expression *steps = expression_compile_key(&compiler->scope, word, "wait", 1);
    if (is_test(steps)) {
        loader_error(compiler->scope.loader, node_at(word->node, "wait"), "bad-expression",
                     "\"wait\" takes a number of steps, and this is a condition; write \"waitUntil\"");
    }
    int32_t longest =
        steps->op == OP_NUMBER ? expression_to_whole(steps->number, 0, LONGEST_SCRIPT_WAIT) : LONGEST_SCRIPT_WAIT;
    int32_t point = compiler_point(compiler, "", (ScriptPoint){next, .node = word->node, .longest_wait = longest});
    return compiler_add(compiler, (Instruction){run_wait, next, .operands = {steps}, .point = point});
}

typedef struct {
    int32_t who;
    ChoiceList conditions;
    int32_t most;
} WaitUntil;

// The slot holds the steps that are left.
static const Instruction *run_wait_until(Runner *runner, const Instruction *until)
{
    if (expression_value(until->operands[0], &runner->context) != 0 || runner->slots[until->slot] < 1) {
        return until->next;
    }
    runner->slots[until->slot]--;
    return runner_wait(runner, until->point, runner->context.world->state->step + 1);
}

static const Instruction *compile_wait_until(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Expression *test = conditions_compile(&compiler->scope, ((const WaitUntil *)word->value)->conditions);
    const Expression *most = expression_compile_key(&compiler->scope, word, "atMost", EXPRESSION_LARGEST);
    Instruction *until = compiler_add(
        compiler, (Instruction){run_wait_until, next, .operands = {test}, .slot = compiler_slot(compiler, word, NULL)});
    until->point = compiler_point(compiler, "", (ScriptPoint){until, .node = word->node, .longest_wait = 1});
    return compiler_store(compiler, until->slot, expression_operation(compiler->arena, OP_FLOOR, most, NULL, NULL),
                          until);
}

typedef struct {
    int32_t who;
    int32_t times;
    ChoiceList actions, conditions;
    Text counter;
} Repeat;

// The slot holds the counter, and the next one the number of rounds. The first operand is `while`, or NULL.
static const Instruction *begin_round(Runner *runner, const Instruction *loop)
{
    bool goes_on = runner->slots[loop->slot] < runner->slots[loop->slot + 1] &&
                   (!loop->operands[0] || expression_value(loop->operands[0], &runner->context) != 0);
    return goes_on ? loop->branch : loop->next;
}

static const Instruction *run_next_round(Runner *runner, const Instruction *loop)
{
    runner->slots[loop->slot]++;
    return begin_round(runner, loop);
}

// The second operand is the number of rounds, or NULL for no end.
static const Instruction *run_first_round(Runner *runner, const Instruction *loop)
{
    const Expression *times = loop->operands[1];
    runner->slots[loop->slot + 1] = times ? expression_count(times, &runner->context, INT32_MAX) : EXPRESSION_LARGEST;
    runner->slots[loop->slot] = 0;
    return begin_round(runner, loop);
}

static const Instruction *compile_repeat(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Repeat *repeat = word->value;
    Scope *scope = &compiler->scope;
    const Node *times = node_get(word->node, "repeat");
    Instruction loop = {run_next_round, next, .operands = {NULL, times ? expression_compile(scope, times) : NULL},
                        .is_bookkeeping = true};
    if (repeat->counter[0] && !expression_is_name(repeat->counter)) {
        loader_error(scope->loader, node_at(word->node, "as"), "bad-id", "an expression cannot use \"%s\" as a name",
                     repeat->counter);
    }
    loop.slot = compiler_slot(compiler, word, repeat->counter[0] ? repeat->counter : "i");
    compiler_slot(compiler, word, NULL);
    loop.operands[0] = repeat->conditions.count > 0 ? conditions_compile(scope, repeat->conditions) : NULL;

    int32_t points = content_count(scope->loader->content, &point_table);
    Instruction *again = compiler_add(compiler, loop);
    again->branch = loop.branch = compiler_block(compiler, "do", repeat->actions, again);
    if (!times && !loop.operands[0] && content_count(scope->loader->content, &point_table) == points) {
        loader_error(scope->loader, node_at(word->node, "do"), "endless-loop",
                     "this \"repeat\" has no end and never waits; add a \"wait\", or give it a number or a \"while\"");
    }
    loop.run = run_first_round;
    loop.is_bookkeeping = false;
    return compiler_add(compiler, loop);
}

bool flow_word_never_ends(const Choice *word)
{
    return ((const ActionType *)word->shape)->compile == compile_repeat && !node_get(word->node, "repeat") &&
           ((const Repeat *)word->value)->conditions.count == 0;
}

typedef struct {
    int32_t who;
    NamedValues values;
    ChoiceList actions;
} Let;

static const Instruction *compile_let(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Let *let = word->value;
    int32_t first = compiler->scope.slot_count;
    const int32_t count = let->values.count;
    const Expression **values = ARENA_NEW(&compiler->scope.loader->scratch, const Expression *, count);
    for (int32_t i = 0; i < count; i++) {
        const Node *given = node_get(node_get(word->node, "let"), let->values.items[i].id);
        values[i] = expression_compile(&compiler->scope, node_at(given, "value"));
    }
    for (int32_t i = 0; i < count; i++) {
        compiler_slot(compiler, word, let->values.items[i].id);
    }
    compiler_note_names(compiler, first);
    const Instruction *entry = compiler_block(compiler, "do", let->actions, next);
    for (int32_t i = count - 1; i >= 0; i--) {
        entry = compiler_store(compiler, first + i, values[i], entry);
    }
    return entry;
}

static const Instruction *run_exit(Runner *runner, const Instruction *instruction)
{
    (void)instruction;
    return runner_exit(runner);
}

static const Instruction *compile_exit(Compiler *compiler, const Choice *word, const Instruction *next)
{
    return ((const RuleTargetValue *)word->value)->value ? compiler_add(compiler, (Instruction){.run = run_exit})
                                                         : next;
}

static const ActionType actions[] = {
    COMPILED_ACTION(
        Branch, compile_if,
        FIELD_CONDITION_BLOCK(
            Branch, conditions, "if", .required = true,
            .help = "Runs the actions under `then` if all these conditions are true. Otherwise, it "
                    "runs the actions under `else`.",
            .example = "This pickup heals a wounded hero, and otherwise gives 50 points. "
                       "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': [{'if': "
                       "{'wounded': 'other'}, 'then': {'heal': 1, 'target': 'other'}, 'else': {'score': 50}}]}}}"),
        FIELD_BLOCK(Branch, then, "then", .help = "The actions that run if all the conditions are true."),
        FIELD_BLOCK(Branch, otherwise, "else", .help = "The actions that run if any of the conditions is false."),
        FIELD_NOBODY(Branch)),
    COMPILED_ACTION(RuleTargetValue, compile_wait,
                    FIELD_INT(RuleTargetValue, value, "wait", .initial = 1, .max = LONGEST_SCRIPT_WAIT,
                              .help = "Waits for this many steps. The actions after it run that many steps later, and "
                                      "the game goes on meanwhile.",
                              .example = "This enemy is red for a moment when it is hurt. "
                                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': "
                                         "{'damaged': [{'tint': '#ff0000'}, {'wait': 10}, {'tint': '#ffffff'}]}}}"),
                    FIELD_NOBODY(RuleTargetValue)),
    COMPILED_ACTION(
        WaitUntil, compile_wait_until,
        FIELD_CONDITION_BLOCK(
            WaitUntil, conditions, "waitUntil", .required = true,
            .help = "Waits until all these conditions are true. They are tested at once, and then in each step.",
            .example = "This enemy starts to walk when the hero comes near. "
                       "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'start': [{'waitUntil': "
                       "'distance(hero) < 150'}, {'move': [-0.5, 0]}]}}}"),
        FIELD_INT(WaitUntil, most, "atMost", .max = LONGEST_SCRIPT_WAIT,
                  .help = "The longest time to wait, in steps. By default there is no limit."),
        FIELD_NOBODY(WaitUntil)),
    COMPILED_ACTION(
        Repeat, compile_repeat,
        FIELD_INT(Repeat, times, "repeat", .max = FIELD_LIMIT,
                  .help = "Runs the actions under `do` this many times, while `i` counts the rounds from 0. By "
                          "default, which you write as `true`, there is no end.",
                  .example =
                      "This chest leaves five pickups in a row, one after another. "
                      "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': {'repeat': "
                      "5, 'do': [{'spawn': 'pickup', 'offset': ['60 + i * 30', 0]}, {'wait': 6}]}}}}"),
        FIELD_BLOCK(Repeat, actions, "do", .required = true, .help = "The actions of one round."),
        FIELD_CONDITION_BLOCK(
            Repeat, conditions, "while",
            .help = "Conditions that are tested before each round. The loop ends when one of them is false."),
        FIELD_TEXT(Repeat, counter, "as",
                   .help = "The name of the counter, so that a loop within this one can use both. By default `i`."),
        FIELD_NOBODY(Repeat)),
    COMPILED_ACTION(
        Let, compile_let,
        FIELD_NAMED_VALUES(
            Let, values, "let", .required = true,
            .help = "Works these values out once, and gives them names that the actions under `do` can use and change.",
            .example = "This pickup makes two crates at the same random height. "
                       "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': {'let': "
                       "{'up': 'rand(60, 200)'}, 'do': [{'spawn': 'crate', 'offset': [60, '-up']}, {'spawn': 'crate', "
                       "'offset': [120, '-up']}]}}}}"),
        FIELD_BLOCK(Let, actions, "do", .required = true, .help = "The actions that can use the names."),
        FIELD_NOBODY(Let)),
    COMPILED_ACTION(
        RuleTargetValue, compile_exit,
        FIELD_FLAG(RuleTargetValue, value, "endScript", .initial = true,
                   .help = "Ends the running script at once, together with any script that called it.",
                   .example =
                       "This enemy gives points in each second, until the hero comes near. "
                       "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'start': {'repeat': 100, "
                       "'do': [{'if': 'distance(hero) < 80', 'then': 'endScript'}, {'score': 1}, {'wait': 60}]}}}}"),
        FIELD_NOBODY(RuleTargetValue)),
};

void flow_words_declare(Schema *schema, const ChoiceFamily *family)
{
    words_declare(schema, family, actions, COUNT_OF(actions));
    call_words_declare(schema, family);
    change_words_declare(schema, family);
}
