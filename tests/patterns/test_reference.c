// Compares our BulletML with libbulletml's, on the patterns of Debian's packages and on random ones.
#include "base/file.h"
#include "base/text.h"
#include "bench/baselines/libbulletml.h"
#include "combat/shots/bullets_controller.h"
#include "patterns/random_bulletml.h"
#include "support/packs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 600, STEPS_BETWEEN_LOOKS = 20, MOST_BULLETS = 60000, AIM_X = 61, AIM_Y = 303 };

typedef struct {
    const char **paths;
    int32_t count;
} Files;

static void add_files(Files *files, const char *path)
{
    FileList list = {0};
    if (file_list(testing_arena(), path, &list)) {
        for (int32_t i = 0; i < list.count; i++) {
            add_files(files, file_join(testing_arena(), path, list.names[i]));
        }
    } else if (text_ends_with_folded(path, ".xml")) {
        ARENA_PUSH(testing_arena(), files->paths, files->count, path);
    }
}

// tools/test installs these packages. A system without apt has none of them.
static Files packaged_files(void)
{
    if (file_kind("/var/lib/dpkg", NULL) == FILE_MISSING) {
        skip();
    }
    Files files = {0};
    add_files(&files, "/usr/share/doc/libbulletml-dev");
    add_files(&files, "/usr/share/games/noiz2sa");
    add_files(&files, "/usr/share/games/parsec47");
    add_files(&files, "/usr/share/games/rrootage");
    assert_int_equal(files.count, 244);
    return files;
}

static bool is_template(const char *path)
{
    return strcmp(file_base_name(path), "template.xml") == 0;
}

// Writes a pack in which the pattern `a` is fired from (0, 0). The last two objects make the field so large that no
// bullet leaves it. The file `name` is either BulletML, or a content file that defines the pattern.
static const char *write_pack(const char *name, const char *text, double rank)
{
    const char *folder = scratch_folder();
    write_text(folder, formatted("content/%s", name), text);
    const char *file = text_ends_with_folded(name, ".xml") ? "'patterns': {'a': {'bulletml': 'a.xml'}}," : "";
    packs_write(folder, "content/game.json",
                formatted("{'game': {'rank': %g, 'limits': {'bullets': %d}}, %s"
                          " 'enemyWeapons': {'gun': {'pattern': 'a'}},"
                          " 'scenes': {'here': {'objects': [{'components': {'rules': {'start': {'fire': 'gun'}}}},"
                          "     {'position': [%d, %d], 'tags': ['hero']},"
                          "     {'position': [-900000, -900000]}, {'position': [900000, 900000]}]}}}",
                          rank, MOST_BULLETS, file, AIM_X, AIM_Y));
    return folder;
}

static Game *start(const char *folder)
{
    static const char *mod;
    mod = mod ? mod : packs_mod("{'patterns': {'a': {'margin': 1e6}}}").folder;
    return game_create(packs_content(LOAD(folder, mod)), GAME_OPTIONS(1));
}

static int compare_x(const void *a, const void *b)
{
    return (((const Vec2 *)a)->x > ((const Vec2 *)b)->x) - (((const Vec2 *)a)->x < ((const Vec2 *)b)->x);
}

// The result lasts until the next call.
static Vec2 *positions_of(const Game *game)
{
    static Vec2 positions[MOST_BULLETS];
    int32_t count = 0;
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(game->world, kind);
        for (int32_t i = 0; i < bullets.count; i++) {
            positions[count++] = (Vec2){bullets.x[i], bullets.y[i]};
        }
    }
    return positions;
}

// Takes the nearest of `ours` that is near enough, so that it cannot be taken again. `ours` is sorted by x.
static bool take_match(Vec2 *ours, int32_t count, const ReferenceBullet *bullet)
{
    double nearest = 0.5 + 0.002 * hypot(bullet->x, bullet->y);
    int32_t low = 0;
    for (int32_t high = count; low < high;) {
        int32_t middle = (low + high) / 2;
        bool is_before = ours[middle].x < bullet->x - nearest;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    Vec2 *found = NULL;
    for (Vec2 *our = ours + low; our < ours + count && our->x <= bullet->x + nearest; our++) {
        if (fabs(our->y - bullet->y) <= nearest && hypot(our->x - bullet->x, our->y - bullet->y) <= nearest) {
            nearest = hypot(our->x - bullet->x, our->y - bullet->y);
            found = our;
        }
    }
    if (found) {
        found->y = INFINITY;
    }
    return found != NULL;
}

// The number of bullets is compared in every step. Returns how they differ, or NULL.
static const char *find_difference(const Game *game, const Reference *reference)
{
    int32_t count = bullets_count(game->world);
    if (count != reference->count) {
        return formatted("in step %d, we have %d bullets and not %d", reference->step, count, reference->count);
    }
    if (reference->step % STEPS_BETWEEN_LOOKS != 0) {
        return NULL;
    }
    Vec2 *ours = positions_of(game);
    qsort(ours, (size_t)count, sizeof *ours, compare_x);
    for (const ReferenceBullet *bullet = reference->bullets; bullet < reference->bullets + count; bullet++) {
        if (!take_match(ours, count, bullet)) {
            return formatted("in step %d, we have no bullet at (%.2f, %.2f)", reference->step, bullet->x, bullet->y);
        }
    }
    return NULL;
}

typedef struct {
    int32_t differences;
    int64_t bullet_steps;
} Tally;

static void compare(Tally *tally, const char *name, const char *text, double rank, int32_t steps)
{
    const char *folder = write_pack("a.xml", text, rank);
    Game *game = start(folder);
    Reference reference = {rank, AIM_X, AIM_Y, MOST_BULLETS, .emitter_count = 1};
    assert_true(reference_start(&reference, formatted("%s/content/a.xml", folder)));
    const char *difference = NULL;
    while (reference.step < steps && !difference) {
        game_step(game, &(InputState){0});
        reference_step(&reference);
        difference = reference.is_full ? "there are too many bullets to compare" : find_difference(game, &reference);
        tally->bullet_steps += reference.count;
    }
    if (difference) {
        print_error("%s, at rank %g: %s\n", name, rank, difference);
        tally->differences++;
    }
    reference_end(&reference);
    game_destroy(game);
}

// The order of random draws is our own, so both sides get a number in place of $rand.
TEST(every_packaged_pattern_puts_its_bullets_where_libbulletml_does)
{
    static const double ranks[] = {0, 0.5, 1};
    Files files = packaged_files();
    Tally tally = {0};
    for (int32_t i = 0; i < files.count; i += SWEEP(23, 1)) {
        const char *text = read_text(files.paths[i]);
        text = strstr(text, "$rand") ? packs_edit(text, "$rand", "0.37") : text;
        for (int32_t rank = 0; rank < COUNT_OF(ranks) && !is_template(files.paths[i]); rank++) {
            compare(&tally, files.paths[i], text, ranks[rank], STEPS);
        }
    }
    assert_int_equal(tally.differences, 0);
    assert_true(tally.bullet_steps > 100000);
}

TEST(random_files_put_their_bullets_where_libbulletml_does)
{
    packaged_files();
    Tally tally = {0};
    for (int32_t seed = 0; seed < SWEEP(100, 1000); seed++) {
        compare(&tally, formatted("seed %d", seed), random_bulletml((uint64_t)seed), 0.25 * (seed % 5), 200);
    }
    assert_int_equal(tally.differences, 0);
    assert_true(tally.bullet_steps > 100000);
}

// The second turn goes the long way round only if the bullet's first direction is negative.
TEST(a_bullet_without_a_direction_turns_the_way_round_that_libbulletml_turns_it)
{
    packaged_files();
    const char *turn = "<changeDirection><direction type='relative'>-100</direction><term>9</term></changeDirection>"
                       "<wait>10</wait>";
    const char *text = formatted("<bulletml><action label='top'><fire><direction type='absolute'>90</direction>"
                                 "<speed>9</speed><bullet><action><wait>20</wait>"
                                 "<fire><bullet><action>%s%s%s</action></bullet></fire>"
                                 "</action></bullet></fire></action></bulletml>",
                                 turn, turn, turn);
    Tally tally = {0};
    compare(&tally, "three turns", quoted(text), 0, 100);
    assert_int_equal(tally.differences, 0);
}

TEST(the_packaged_file_without_a_top_action_gets_a_message)
{
    Files files = packaged_files();
    int32_t found = 0;
    for (int32_t i = 0; i < files.count; i++) {
        if (is_template(files.paths[i])) {
            assert_problems(LOAD(write_pack("a.xml", read_text(files.paths[i]), 0)),
                            AN_ERROR("missing-key", NULL, NULL, "it needs an <action> whose label is \"top\""));
            found++;
        }
    }
    assert_int_equal(found, 1);
}

// Returns a hash of the exact places of all bullets in all steps.
static uint64_t hash_of_play(const char *folder)
{
    Game *game = start(folder);
    uint64_t hash = 0;
    for (int32_t step = 1; step <= STEPS; step++) {
        game_step(game, &(InputState){0});
        const Vec2 *positions = step % STEPS_BETWEEN_LOOKS == 0 ? positions_of(game) : NULL;
        for (int32_t i = 0; positions && i < bullets_count(game->world); i++) {
            uint64_t bits = 0;
            memcpy(&bits, &positions[i], sizeof bits);
            hash = hash_chain(hash, bits);
        }
    }
    game_destroy(game);
    return hash;
}

// Returns whether there was a bullet to compare.
static bool assert_conversion_plays_the_same(const char *name, const char *text)
{
    const char *folder = write_pack("a.xml", text, 0.7);
    Outcome converted = RUN("starcrypt-mod", "convert", formatted("%s/content/a.xml", folder));
    assert_int_equal(converted.status, 0);
    uint64_t hash = hash_of_play(folder);
    if (hash != hash_of_play(write_pack("a.json", converted.out, 0.7))) {
        fail_msg("the conversion of %s plays differently:\n%s", name, converted.out);
    }
    return hash != 0;
}

TEST(a_conversion_to_json_plays_exactly_as_its_file_does)
{
    Files files = packaged_files();
    int32_t with_bullets = 0;
    for (int32_t i = 0; i < files.count; i += SWEEP(23, 1)) {
        with_bullets +=
            !is_template(files.paths[i]) && assert_conversion_plays_the_same(files.paths[i], read_text(files.paths[i]));
    }
    for (int32_t seed = 0; seed < SWEEP(10, 100); seed++) {
        with_bullets += assert_conversion_plays_the_same("a random file", random_bulletml((uint64_t)seed));
    }
    assert_true(with_bullets > SWEEP(10, 250));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_packaged_pattern_puts_its_bullets_where_libbulletml_does),
        cmocka_unit_test(random_files_put_their_bullets_where_libbulletml_does),
        cmocka_unit_test(a_bullet_without_a_direction_turns_the_way_round_that_libbulletml_turns_it),
        cmocka_unit_test(the_packaged_file_without_a_top_action_gets_a_message),
        cmocka_unit_test(a_conversion_to_json_plays_exactly_as_its_file_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
