// Compiles and runs `say`. A script that is speaking renews its claim in each step, so a line ends with its script.
#include "kit/scripts/dialogue.h"

#include "kit/expressions/conditions.h"
#include "kit/expressions/formulas.h"
#include "kit/expressions/parser.h"
#include "kit/heroes.h"
#include "kit/scripts/rule_scripts.h"
#include "look/readout_names.h"
#include "look/sprites.h"

#include <string.h>

// Skipping lasts until a script has said nothing for this many steps, so that it passes a whole cutscene's lines.
enum { SKIPPING_STEPS = 300 };

typedef struct {
    int32_t line;   // in point_table, or NONE once it has been answered
    int32_t script; // the index of the thread that says it
    ObjectId object;
    int32_t opened, renewed, closes; // steps; `closes` is 0 unless the line is a caption
    int32_t offered;
    int32_t answer; // of this step
    Int64 held;     // a bit for each input action that a player holds, while the game does not see it
} Dialogue;

static const Field dialogue_fields[] = {
    FIELD_NAME(Dialogue, line, "line", .table = &point_table, .expendable = true, .help = "The `say` that is shown."),
    FIELD_INT(Dialogue, script, "script", .max = FIELD_LIMIT, .help = "The index of the script that says it."),
    FIELD_OBJECT(Dialogue, object, "object", .help = "The object that runs that script."),
    FIELD_INT(Dialogue, opened, "opened", .max = WORLD_LAST_STEP, .help = "The step in which the line appeared."),
    FIELD_INT(Dialogue, renewed, "renewed", .max = WORLD_LAST_STEP,
              .help = "The last step in which the script waited for the line."),
    FIELD_INT(Dialogue, closes, "closes", .max = INT32_MAX,
              .help = "The step in which a caption goes away. It is 0 for other lines."),
    FIELD_INT(Dialogue, offered, "offered", .max = (1 << DIALOGUE_MOST_CHOICES) - 1,
              .help = "A bit for each choice that is offered."),
    FIELD_INT(Dialogue, answer, "answer", .min = INPUT_ANSWER_SKIP, .max = INPUT_LAST_ANSWER,
              .help = "The answer that a player gave in the last step."),
    FIELD_INT(Dialogue, held, "held", .max = UINT32_MAX, .help = "A bit for each input action that a player holds."),
};

static const Shape dialogue_shape = {SHAPE(Dialogue, dialogue_fields)};

const PoolType dialogue_pool = {.name = "dialogue", .shape = &dialogue_shape, .fixed = 1};

static const EventType said_event = {.name = "said", .object_key = "by", .detail_key = "text"};
static const EventType chose_event = {.name = "chose", .detail_key = "text", .amount_key = "number"};

// Returns NULL unless a script has waited for its line in this step or the last.
static Dialogue *open_dialogue(const World *world)
{
    const Pool *pool = world_pool(world, &dialogue_pool);
    Dialogue *dialogue = pool->count > 0 ? pool->items : NULL;
    bool is_open = dialogue && dialogue->line != NONE && dialogue->renewed >= world->state->step - 1 &&
                   point_get(world->content, dialogue->line)->detail;
    return is_open ? dialogue : NULL;
}

Speech dialogue_speech(const World *world)
{
    const Dialogue *dialogue = open_dialogue(world);
    if (!dialogue) {
        return (Speech){0};
    }
    const DialogueLine *line = point_get(world->content, dialogue->line)->detail;
    return (Speech){line,
                    dialogue->object,
                    dialogue->opened,
                    dialogue->offered & ((1 << line->choices.count) - 1),
                    dialogue->closes,
                    dialogue->line};
}

bool dialogue_awaits_answer(const World *world)
{
    return open_dialogue(world) && open_dialogue(world)->closes == 0;
}

int32_t dialogue_offered_count(Speech speech)
{
    return __builtin_popcount((unsigned)speech.offered);
}

int32_t dialogue_offered_answer(Speech speech, int32_t index)
{
    for (int32_t choice = 0; choice < DIALOGUE_MOST_CHOICES; choice++) {
        if (speech.offered >> choice & 1 && index-- == 0) {
            return choice + 1;
        }
    }
    return 0;
}

static int32_t first_answer(Speech speech)
{
    return speech.offered == 0 ? 1 : dialogue_offered_answer(speech, 0);
}

static uint32_t held_by_anyone(const World *world)
{
    uint32_t held = 0;
    for (int32_t player = 0; player < player_count(world); player++) {
        held |= player_input(world, player)->held;
    }
    return held;
}

// Input without an `answer`, as from a file, can go on with attack or jump.
static void take_answer(World *world, Dialogue *dialogue)
{
    uint32_t held = held_by_anyone(world);
    dialogue->answer = 0;
    for (int32_t player = 0; player < player_count(world); player++) {
        InputState *input = &world->inputs[player];
        uint32_t pressed = input->pressed | (input->held & ~(uint32_t)dialogue->held);
        bool goes_on = pressed & (action_bit(ACTION_FIRE) | action_bit(ACTION_JUMP));
        if (dialogue->answer == 0 && (input->answer != 0 || goes_on)) {
            dialogue->answer = input->answer != 0 ? input->answer : first_answer(dialogue_speech(world));
        }
        *input = (InputState){0};
        Health *health = hero_health(world, player);
        if (health && !health_is_shielded(world, health)) {
            health_shield(world, health, 0);
        }
    }
    dialogue->held = held;
}

void dialogue_take_input(World *world)
{
    Pool *pool = world_pool(world, &dialogue_pool);
    if (pool->count == 0) {
        return;
    }
    Dialogue *dialogue = pool->items;
    if (dialogue_awaits_answer(world)) {
        take_answer(world, dialogue);
        return;
    }
    // A button that is still down after the last line is not a new press.
    for (int32_t player = 0; player < player_count(world); player++) {
        player_get(world, player)->held |= dialogue->held & player_input(world, player)->held;
    }
    dialogue->held = 0;
    pool->count = open_dialogue(world) != NULL;
}

// The compiled `say`.
typedef struct {
    const DialogueLine *line;
    const Expression *tests[DIALOGUE_MOST_CHOICES];
    const Instruction *replies[DIALOGUE_MOST_CHOICES];
} Saying;

static int32_t offered_choices(Runner *runner, const Saying *saying)
{
    int32_t offered = 0;
    for (int32_t i = 0; i < saying->line->choices.count; i++) {
        offered |= (expression_value(saying->tests[i], &runner->context) != 0) << i;
    }
    return offered;
}

static void open_line(Runner *runner, const Instruction *say, int32_t offered)
{
    World *world = runner->context.world;
    Pool *pool = world_pool(world, &dialogue_pool);
    Dialogue *dialogue = pool->items;
    int32_t step = world->state->step;
    int32_t steps = say->operands[0] ? expression_to_whole(expression_value(say->operands[0], &runner->context), 0,
                                                           LONGEST_SCRIPT_WAIT)
                                     : 0;
    Int64 held = (pool->count > 0 ? dialogue->held : 0) | (steps == 0 ? held_by_anyone(world) : 0);
    *dialogue = (Dialogue){
        say->point, runner->index, runner->context.self, step, step, steps > 0 ? step + steps : 0, offered, 0, held};
    pool->count = 1;
    world_emit(world, (Event){.type = &said_event,
                              .object = runner->context.self,
                              .detail = ((const Saying *)say->detail)->line->text});
}

// Returns what follows the line, or NULL if it is still to be shown.
static const Instruction *hear_answer(Runner *runner, const Instruction *say, const Dialogue *dialogue)
{
    World *world = runner->context.world;
    const Saying *saying = say->detail;
    int32_t offered = dialogue_speech(world).offered;
    int32_t choice = dialogue->answer - 1;
    if (dialogue->closes != 0) {
        return world->state->step >= dialogue->closes ? say->next : NULL;
    }
    if (offered == 0 && dialogue->answer == INPUT_ANSWER_SKIP) {
        ((RuleThread *)runner->thread)->skips_until = world->state->step + SKIPPING_STEPS;
    }
    if (offered == 0) {
        return dialogue->answer != 0 ? say->next : NULL;
    }
    if (choice < 0 || choice >= DIALOGUE_MOST_CHOICES || !(offered >> choice & 1)) {
        return NULL;
    }
    world_emit(world, (Event){.type = &chose_event,
                              .detail = saying->line->choices.items[choice].text,
                              .amount = (float)(choice + 1)});
    return saying->replies[choice];
}

static const Instruction *run_say(Runner *runner, const Instruction *say)
{
    World *world = runner->context.world;
    int32_t step = world->state->step;
    if (!runner_keep(runner)) {
        return NULL;
    }
    RuleThread *script = (RuleThread *)runner->thread;
    Dialogue *dialogue = open_dialogue(world);
    if (dialogue && dialogue->script == runner->index && dialogue->line == say->point) {
        const Instruction *following = hear_answer(runner, say, dialogue);
        dialogue->renewed = step;
        dialogue->line = following ? NONE : dialogue->line;
        return following ? following : runner_wait(runner, say->point, step + 1);
    }
    if (dialogue) {
        return runner_wait(runner, say->point, step + 1);
    }
    int32_t offered = offered_choices(runner, say->detail);
    bool is_skipped = step < script->skips_until && offered == 0 && !say->operands[0];
    if (is_skipped) {
        script->skips_until = step + SKIPPING_STEPS;
        return say->next;
    }
    script->skips_until = 0;
    open_line(runner, say, offered);
    return runner_wait(runner, say->point, step + 1);
}

// Returns whether a placeholder has a name that means something only among the script's own, such as `i`.
static bool needs_local(const Scope *scope, const Node *node, const char *placeholder)
{
    Scope without = {.loader = scope->loader, .is_for_display = true};
    Scope with = without;
    memcpy((void *)with.locals, (const void *)scope->locals, sizeof with.locals);
    with.slot_count = scope->slot_count;
    ExpressionMistake first, second;
    return scope->slot_count > 0 && !readout_exists(scope->loader->content, placeholder) &&
           !expression_parse(&without, node, placeholder, &first) &&
           (expression_parse(&with, node, placeholder, &second) ||
            (second.place.start > first.place.start && strchr(placeholder, ':')));
}

static void check_text(const Scope *scope, const Node *node, const char *text)
{
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *placeholder = readout_name_at(&scope->loader->scratch, open);
        if (placeholder && needs_local(scope, node, placeholder)) {
            loader_error(scope->loader, node, "unknown-name",
                         "\"{%s}\" cannot show a script's counter, parameter or \"let\"; set a variable, and show that",
                         placeholder);
            return;
        }
    }
    readouts_check(scope->loader, node, text);
}

static const Instruction *compile_say(Compiler *compiler, const Choice *word, const Instruction *next)
{
    Loader *loader = compiler->scope.loader;
    const DialogueLine *line = word->value;
    const Node *steps = node_get(word->node, "steps");
    if (line->steps > 0 && line->choices.count > 0) {
        loader_error(loader, steps, "ambiguous", "a line with \"choices\" waits for the player; remove \"steps\"");
    }
    check_text(&compiler->scope, node_at(word->node, "say"), line->text);
    check_text(&compiler->scope, node_at(word->node, "speaker"), line->speaker);
    Saying *saying = ARENA_NEW(compiler->arena, Saying, 1);
    saying->line = line;
    for (int32_t i = 0; i < line->choices.count; i++) {
        const DialogueChoice *choice = &line->choices.items[i];
        check_text(&compiler->scope, node_at(&node_get(word->node, "choices")->children[i], "text"), choice->text);
        saying->tests[i] = conditions_compile(&compiler->scope, choice->conditions);
        saying->replies[i] =
            compiler_block(compiler, arena_format(&loader->scratch, "%d", i + 1), choice->actions, next);
    }
    Instruction *say = compiler_add(
        compiler, (Instruction){run_say, next, .operands = {steps ? expression_compile(&compiler->scope, steps) : NULL},
                                .detail = saying});
    say->point =
        compiler_point(compiler, "", (ScriptPoint){say, .node = word->node, .detail = line, .longest_wait = 1});
    return say;
}

static const Field choice_fields[] = {
    FIELD_TEXT(DialogueChoice, text, "text", .required = true, .help = "What the player can answer."),
    FIELD_CONDITION_BLOCK(DialogueChoice, conditions, "if",
                          .help = "The conditions that must all be true for this choice to be offered."),
    FIELD_BLOCK(DialogueChoice, actions, "then", .help = "The actions that run if the player makes this choice."),
};

static const Shape choice_shape = {SHAPE(DialogueChoice, choice_fields), .shorthand = 1};

static const ActionType actions[] = {
    COMPILED_ACTION(
        DialogueLine, compile_say,
        FIELD_TEXT(
            DialogueLine, text, "say", .required = true,
            .help = "Shows this line of dialogue, and waits until the player has read it. The text is wrapped and "
                    "translated, and can contain readouts such as {coins}.",
            .example =
                "This keeper offers to heal the hero. "
                "{'position': [200, 385], 'body': {'width': 24, 'height': 30}, 'render': {}, 'components': {'sensor': "
                "{'tag': 'hero'}, 'rules': {'entered': {'say': 'You look tired. Will you rest?', 'speaker': 'Keeper', "
                "'choices': [{'text': 'Yes, please', 'then': {'heal': true, 'target': 'other'}}, 'Not now']}}}}"),
        FIELD_TEXT(DialogueLine, speaker, "speaker", .help = "The name that is shown above the line."),
        FIELD_NAME(DialogueLine, portrait, "portrait", .table = &sprite_table,
                   .help = "The picture that is shown beside the line."),
        FIELD_LIST(DialogueLine, choices, "choices", .shape = &choice_shape, .most = DIALOGUE_MOST_CHOICES,
                   .help = "The answers from which the player picks one."),
        FIELD_INT(DialogueLine, steps, "steps", .max = LONGEST_SCRIPT_WAIT,
                  .help = "Makes the line a caption, which goes away after this many steps while the player plays on. "
                          "With 0, the line waits for the player."),
        FIELD_NOBODY(DialogueLine)),
};

void dialogue_declare(Schema *schema)
{
    pool_register(schema, &dialogue_pool);
    actions_declare(schema, actions, COUNT_OF(actions));
}
