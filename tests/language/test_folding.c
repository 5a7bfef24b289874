// Tests the compiled code of expressions: against a second evaluator, folded and not, and beside the comparison words.
#include "language/scripted.h"

// A text with the value that C gives it. `level` is the precedence of its outermost operator.
typedef struct {
    const char *named, *constant; // with variables, and with their values in their place
    double value;
    int32_t level;
} Sample;

enum { CHOICE_LEVEL = 0, OPERAND_LEVEL = 7, SAMPLE_COUNT = 400 };

static const struct {
    const char *symbol;
    int32_t level;
} operators[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<", 4}, {"<=", 4}, {">", 4},
                 {">=", 4}, {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6}, {"%", 6}};

// Numbers are compared and rounded at the precision of a float.
static double coarse(double number)
{
    return fabs(number) < 16777216 ? (double)(float)number : number;
}

// Adds brackets only where C needs them.
static Sample at_least(int32_t level, Sample sample)
{
    if (sample.level >= level) {
        return sample;
    }
    return (Sample){formatted("(%s)", sample.named), formatted("(%s)", sample.constant), sample.value, OPERAND_LEVEL};
}

static Sample combine(const char *const marks[4], const Sample parts[3], double value, int32_t level)
{
    Sample whole = {marks[0], marks[0], value, level};
    for (int32_t i = 0; i < 3 && marks[i + 1]; i++) {
        whole.named = formatted("%s%s%s", whole.named, parts[i].named, marks[i + 1]);
        whole.constant = formatted("%s%s%s", whole.constant, parts[i].constant, marks[i + 1]);
    }
    return whole;
}

#define MARKS(...) ((const char *const[4]){__VA_ARGS__})

static Sample operate(int32_t which, Sample left, Sample right)
{
    double a = left.value;
    double b = right.value;
    const double values[] = {a != 0 || b != 0,
                             a != 0 && b != 0,
                             coarse(a) == coarse(b),
                             coarse(a) != coarse(b),
                             coarse(a) < coarse(b),
                             coarse(a) <= coarse(b),
                             coarse(a) > coarse(b),
                             coarse(a) >= coarse(b),
                             a + b,
                             a - b,
                             a * b,
                             b != 0 ? a / b : 0,
                             b != 0 ? fmod(a, b) : 0};
    int32_t level = operators[which].level;
    return combine(MARKS("", operators[which].symbol, ""),
                   (Sample[3]){at_least(level, left), at_least(level + 1, right)}, values[which], level);
}

static Sample apply(int32_t which, const Sample parts[3])
{
    double a = parts[0].value;
    double b = parts[1].value;
    const struct {
        const char *marks[4];
        double value;
    } calls[] = {{{"abs(", ")"}, fabs(a)},
                 {{"floor(", ")"}, floor(coarse(a))},
                 {{"ceil(", ")"}, ceil(coarse(a))},
                 {{"round(", ")"}, round(coarse(a))},
                 {{"trunc(", ")"}, trunc(a)},
                 {{"sqrt(", ")"}, sqrt(fmax(a, 0))},
                 {{"sign(", ")"}, a == 0 ? 0 : copysign(1, a)},
                 {{"min(", ", ", ")"}, fmin(a, b)},
                 {{"max(", ",", " , ", ")"}, fmax(fmax(a, b), parts[2].value)},
                 {{"clamp( ", ", ", ", ", " )"}, fmin(fmax(a, b), parts[2].value)}};
    which %= COUNT_OF(calls);
    return combine(calls[which].marks, parts, calls[which].value, OPERAND_LEVEL);
}

static Sample sample(Random *random, int32_t depth)
{
    static const Sample leaves[] = {{"n", "0", 0, OPERAND_LEVEL},     {"two", "2", 2, OPERAND_LEVEL},
                                    {"own", "5", 5, OPERAND_LEVEL},   {"rank", "0.5", 0.5, OPERAND_LEVEL},
                                    {"x", "100", 100, OPERAND_LEVEL}, {"1", "1", 1, OPERAND_LEVEL},
                                    {"3", "3", 3, OPERAND_LEVEL},     {"0.3", "0.3", 0.3, OPERAND_LEVEL}};
    int32_t kind = random_int(random, 0, 11);
    if (depth == 0 || kind == 0) {
        return leaves[random_int(random, 0, COUNT_OF(leaves) - 1)];
    }
    Sample parts[3];
    for (int32_t i = 0; i < 3; i++) {
        parts[i] = sample(random, depth - 1);
    }
    if (kind <= 2) {
        parts[0] = at_least(OPERAND_LEVEL, parts[0]);
        return combine(MARKS(kind == 1 ? "-" : "!", ""), parts, kind == 1 ? -parts[0].value : parts[0].value == 0,
                       OPERAND_LEVEL);
    }
    if (kind == 3) {
        parts[0] = at_least(CHOICE_LEVEL + 1, parts[0]);
        return combine(MARKS("", " ? ", " : ", ""), parts, parts[parts[0].value != 0 ? 1 : 2].value, CHOICE_LEVEL);
    }
    return kind <= 5 ? apply(random_int(random, 0, 99), parts)
                     : operate(random_int(random, 0, COUNT_OF(operators) - 1), parts[0], parts[1]);
}

// A script that is one `set` has the place and the value as its operands.
static const Expression *value_in(const Game *game, const char *script)
{
    return script_entry(game->world->content, script)->operands[1];
}

static void check_samples(uint64_t seed)
{
    Random random = random_stream(seed, "expressions");
    Sample samples[SAMPLE_COUNT];
    const char *scripts = "";
    for (int32_t i = 0; i < SAMPLE_COUNT; i++) {
        samples[i] = sample(&random, 1 + i % 4);
        scripts =
            formatted("%s'named%d': {'do': {'set': 'm', 'to': '%s'}}, 'constant%d': {'do': {'set': 'm', 'to': '%s'}},",
                      scripts, i, samples[i].named, i, samples[i].constant);
    }
    const Game *game = scripted(scripts, "");
    RuleContext context = {.world = game->world, .self = play_object(game, "it")};
    for (int32_t i = 0; i < SAMPLE_COUNT; i++) {
        double value = expression_value(value_in(game, formatted("named%d", i)), &context);
        const Expression *folded = value_in(game, formatted("constant%d", i));
        if (value != samples[i].value || folded->op != OP_NUMBER || folded->number != value) {
            fail_msg("%s is %.17g, and folds to %.17g, but C gives %.17g", samples[i].named, value, folded->number,
                     samples[i].value);
        }
    }
}

TEST(random_expressions_have_the_value_that_c_gives_them_folded_or_not)
{
    for (int32_t seed = 0; seed < SWEEP(2, 10); seed++) {
        check_samples((uint64_t)seed);
    }
}

TEST(constant_parts_are_folded_and_random_ones_are_not)
{
    const Game *game =
        scripted("'part': {'do': {'set': 'm', 'to': 'n * (3 + sin(90)) + (1 > 2 ? m : 5)'}},"
                 "'dice': {'do': {'set': 'm', 'to': 'rand(1, 6)'}}, 'coin': {'do': {'set': 'm', 'to': 'rand()'}}",
                 "");
    assert_int_equal(value_in(game, "part")->size, 5);
    assert_int_equal(value_in(game, "dice")->op, OP_RANDOM_BETWEEN);
    assert_int_equal(value_in(game, "coin")->op, OP_RANDOM);
}

// A comparison word differs from a text in one thing, which this passes over: it is false for a missing object.
static bool is_same_code(const Expression *a, const Expression *b)
{
    if (!a || !b || a->op != b->op) {
        return a == b;
    }
    if (a->op == OP_PROPERTY) {
        return a->index == b->index && a->property->read == b->property->read &&
               a->property->index == b->property->index;
    }
    return a->number == b->number && is_same_code(a->operands[0], b->operands[0]) &&
           is_same_code(a->operands[1], b->operands[1]) && is_same_code(a->operands[2], b->operands[2]);
}

static bool compile_alike(const char *words, const char *text)
{
    const Content *content =
        scripted(formatted("'words': {'do': %s}, 'text': {'do': %s}", words, text), "")->world->content;
    const Instruction *a = script_entry(content, "words");
    const Instruction *b = script_entry(content, "text");
    return a->run == b->run && is_same_code(a->operands[0], b->operands[0]) &&
           is_same_code(a->operands[1], b->operands[1]);
}

TEST(comparison_words_compile_to_the_code_of_their_expressions)
{
    static const char *const pairs[][2] = {
        {"{'life': {'below': 2}}", "life < 2"},
        {"{'life': 3, 'of': 'hero'}", "hero.life == 3"},
        {"{'speed': {'above': 1, 'atMost': 'two'}}", "speed > 1 && speed <= two"},
        {"{'variable': 'n', 'minus': 'm', 'atLeast': 1}", "n - m >= 1"},
        {"{'variable': 'own', 'of': 'other', 'equals': 1}", "other.own == 1"},
        {"{'distance': {'below': 40}, 'to': 'other'}", "distance(other) < 40"},
        {"{'count': {'below': 3}, 'tag': 'hero'}", "count(hero) < 3"},
        {"{'chance': 0.25}", "rand() < 0.25"},
        {"{'not': {'any': [{'amount': 1}, {'all': ['n', {'timeInState': 4}]}]}}",
         "!(amount == 1 || n && timeInState == 4)"},
    };
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!compile_alike(formatted("{'if': %s}", pairs[i][0]), formatted("{'if': '%s'}", pairs[i][1]))) {
            fail_msg("%s differs from %s", pairs[i][0], pairs[i][1]);
        }
    }
    assert_false(compile_alike("{'if': {'life': {'below': 2}}}", "{'if': 'maxLife < 2'}"));
}

TEST(times_compiles_to_a_product)
{
    assert_true(compile_alike("{'add': 3, 'times': 'two', 'to': 'n'}", "{'add': '3 * two', 'to': 'n'}"));
    assert_true(compile_alike("{'set': 'n', 'to': -1, 'times': 'm'}", "{'set': 'n', 'to': '-1 * m'}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_expressions_have_the_value_that_c_gives_them_folded_or_not),
        cmocka_unit_test(constant_parts_are_folded_and_random_ones_are_not),
        cmocka_unit_test(comparison_words_compile_to_the_code_of_their_expressions),
        cmocka_unit_test(times_compiles_to_a_product),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
