// Checks that `game.limits` which the machine cannot hold are refused with the memory that they need.
#include "base/machine.h"
#include "support/packs.h"
#include "world/limits/memory_need.h"

#define GIBIBYTE (1024.0 * 1024.0 * 1024.0)

static MachineMemory machine;
static double allocated;

// extra.cmake sends the runtime's calls to these functions.
MachineMemory real_machine_memory(void) __asm__("__real_machine_memory");
MachineMemory feigned_machine_memory(void) __asm__("__wrap_machine_memory");
void *real_array(Arena *arena, int32_t count, size_t size) __asm__("__real_arena_array");
void *counted_array(Arena *arena, int32_t count, size_t size) __asm__("__wrap_arena_array");
void *real_reserve(Arena *arena, int32_t count, size_t size) __asm__("__real_arena_reserve");
void *counted_reserve(Arena *arena, int32_t count, size_t size) __asm__("__wrap_arena_reserve");

MachineMemory feigned_machine_memory(void)
{
    return machine;
}

void *counted_array(Arena *arena, int32_t count, size_t size)
{
    allocated += (double)count * (double)size;
    return real_array(arena, count, size);
}

void *counted_reserve(Arena *arena, int32_t count, size_t size)
{
    allocated += (double)count * (double)size;
    return real_reserve(arena, count, size);
}

static const MachineMemory browser = {2 * GIBIBYTE, 2 * GIBIBYTE};
static const MachineMemory laptop = {HUGE_VAL, 4 * GIBIBYTE};
static const MachineMemory workstation = {HUGE_VAL, 32 * GIBIBYTE};

static TestPack pack_with_limits(const char *limits)
{
    return packs_create(formatted("{'game': {'limits': {%s}}, 'scenes': {'s': {}}}", limits));
}

TEST(the_system_says_how_much_memory_there_is)
{
    assert_true(real_machine_memory().usable > GIBIBYTE / 16);
    assert_true(real_machine_memory().usable < HUGE_VAL);
    assert_true(real_machine_memory().reservable > GIBIBYTE / 16);
}

TEST(the_need_of_a_world_is_what_a_game_allocates)
{
    static const char *const limits[] = {"'objects': 30000, 'bullets': 1", "'objects': 1, 'bullets': 500000"};
    machine = workstation;
    for (int32_t i = 0; i < COUNT_OF(limits); i++) {
        const Content *content = packs_content(LOAD(pack_with_limits(limits[i]).folder));
        allocated = 0;
        game_destroy(game_create(content, GAME_OPTIONS(1)));
        double need = memory_need_of_world(&content->schema, game_def(content)->limits);
        assert_in_range((int32_t)(100 * need / allocated), 97, 102);
    }
}

TEST(a_browser_refuses_each_of_the_largest_limits_with_the_memory_that_it_needs)
{
    machine = browser;
    TestPack pack = pack_with_limits("'objects': @1000000");
    assert_problems(
        LOAD(pack.folder),
        AN_ERROR("limit", pack.mark, "game.limits.objects",
                 "MiB of memory, but this program can have only 2048 MiB here; lower \"game.limits.objects\""));
    pack = pack_with_limits("'bullets': @4000000");
    assert_problems(LOAD(pack.folder),
                    AN_ERROR("limit", pack.mark, "game.limits.bullets", "lower \"game.limits.bullets\""));
    assert_clean(LOAD(pack_with_limits("'objects': 20000, 'bullets': 1000000").folder));
}

TEST(limits_that_can_be_allocated_but_not_filled_get_a_warning)
{
    TestPack pack = pack_with_limits("'objects': @1000000, 'bullets': 4000000");
    machine = laptop;
    assert_problems(LOAD(pack.folder), A_WARNING("limit", pack.mark, "game.limits.objects", "only 4096 MiB here"));
    machine = workstation;
    assert_clean(LOAD(pack.folder));
}

TEST(a_scene_whose_objects_do_not_fit_in_memory_is_refused)
{
    machine = laptop;
    TestPack pack = packs_create(formatted("{'game': {'limits': {'objects': 1000000}},"
                                           " 'tilesets': {'t': {'tiles': {'a': {'char': 'a', 'object': {}}}}},"
                                           " 'scenes': {@'s': {'tileMaps': [{'tileset': 't', 'rows': [%s]}]}}}",
                                           repeated(formatted("'%s',", repeated("a", 1000)), 500)));
    assert_problems(LOAD(pack.folder), A_WARNING("limit", NULL, "game.limits.objects", NULL),
                    AN_ERROR("limit", pack.mark, "scenes.s", "these 500000 objects needs"));
}

TEST(the_default_limits_are_never_refused)
{
    machine = (MachineMemory){1, 1};
    assert_clean(LOAD(pack_with_limits("'objects': 10000, 'bullets': 100000").folder));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_system_says_how_much_memory_there_is),
        cmocka_unit_test(the_need_of_a_world_is_what_a_game_allocates),
        cmocka_unit_test(a_browser_refuses_each_of_the_largest_limits_with_the_memory_that_it_needs),
        cmocka_unit_test(limits_that_can_be_allocated_but_not_filled_get_a_warning),
        cmocka_unit_test(a_scene_whose_objects_do_not_fit_in_memory_is_refused),
        cmocka_unit_test(the_default_limits_are_never_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
