// Tests hitboxes and hurtboxes, and what their hits do to a health.
#include "support/scenes.h"

// This object is 20 by 20 pixels, is on team 1, and can be knocked back.
static const char *dummy(double x, const char *health, const char *keys)
{
    return thing("dummy", x, 0,
                 formatted("'health': {'life': 100, 'team': 1, %s}, 'hurtbox': {}, 'motion': {'friction': 0}", health),
                 formatted("'body': {'width': 20, 'height': 20}, %s", keys));
}

// This object is 20 by 20 pixels, and stands at the origin.
static const char *spikes(const char *hitbox)
{
    return thing("spikes", 0, 0, formatted("'hitbox': {'width': 20, 'height': 20, %s}", hitbox), "");
}

static float lost(const Game *game)
{
    return 100 - play_health(game, "dummy")->now.life;
}

static Hitbox *hitbox_of(const Game *game, const char *name)
{
    return component_get(game->world, play_object(game, name), &hitbox_component);
}

static void put_dummy(Game *game, float x)
{
    transform_teleport(game->world, play_object(game, "dummy"), (Vec2){x, 0});
    play_steps(game, 3, IDLE);
}

TEST(on_enter_hits_at_each_entry_and_starting_inside_counts)
{
    Game *game = play_scene("", "%s, %s", dummy(0, "", ""), spikes("'damage': 0.25"));
    play_steps(game, 50, IDLE);
    assert_near(lost(game), 0.25);
    put_dummy(game, 100);
    put_dummy(game, 19);
    assert_near(lost(game), 0.5);
}

TEST(once_per_activation_hits_a_target_once_until_it_is_activated_again)
{
    Game *game = play_scene("", "%s, %s", dummy(0, "", ""), spikes("'mode': 'oncePerActivation'"));
    put_dummy(game, 0);
    put_dummy(game, 100);
    put_dummy(game, 0);
    assert_near(lost(game), 1);
    hitbox_activate(game->world, hitbox_of(game, "spikes"));
    play_steps(game, 9, IDLE);
    assert_near(lost(game), 2);
}

TEST(periodic_hits_at_the_first_overlap_and_then_every_period)
{
    Game *game = play_scene("", "%s, %s", dummy(100, "", ""), spikes("'mode': 'periodic', 'period': 7"));
    play_steps(game, 10, IDLE);
    transform_teleport(game->world, play_object(game, "dummy"), (Vec2){0, 0});
    for (int32_t hit = 0; hit < 4; hit++) {
        assert_int_equal(play_until(game, IDLE, "hit", "dummy"), 11 + 7 * hit);
    }
    put_dummy(game, 100);
    transform_teleport(game->world, play_object(game, "dummy"), (Vec2){0, 0});
    assert_int_equal(play_count(game, 1, IDLE, "hit", "spikes"), 1);
}

TEST(a_pulse_hits_once_whether_or_not_the_hitbox_is_active)
{
    for (int32_t active = 0; active < 2; active++) {
        Game *game = play_scene("", "%s, %s", dummy(0, "", ""), spikes(active ? "" : "'active': false"));
        play_steps(game, 5, IDLE);
        hitbox_pulse(hitbox_of(game, "spikes"));
        assert_near(lost(game), active);
        assert_int_equal(play_count(game, 1, IDLE, "hit", NULL), 1);
        assert_int_equal(play_count(game, 20, IDLE, "hit", NULL), 0);
    }
}

TEST(a_hitbox_can_be_switched_off_and_on)
{
    Game *game = play_scene("", "%s, %s", dummy(0, "", ""), spikes("'mode': 'periodic', 'period': 1"));
    play_steps(game, 2, IDLE);
    hitbox_deactivate(hitbox_of(game, "spikes"));
    play_steps(game, 9, IDLE);
    hitbox_activate(game->world, hitbox_of(game, "spikes"));
    play_steps(game, 3, IDLE);
    assert_near(lost(game), 5);
}

TEST(what_passes_through_within_a_step_is_hit_once)
{
    Game *game = play_scene("", "%s, %s", dummy(-500, "", ""), spikes("'mode': 'periodic', 'period': 1"));
    play_motion(game, "dummy")->now.velocity.x = 900;
    play_steps(game, 3, IDLE);
    assert_near(lost(game), 1);
}

TEST(all_hits_of_a_step_count_before_invulnerability_and_death_fires_once)
{
    Game *game = play_scene("", "%s, %s, %s", dummy(0, "'invulnerability': 10, 'destroyOnDeath': false", ""),
                            spikes("'mode': 'periodic', 'period': 1, 'damage': 30"),
                            spikes("'mode': 'periodic', 'period': 1, 'damage': 45"));
    play_steps(game, 11, IDLE);
    assert_near(lost(game), 75);
    assert_int_equal(play_count(game, 1, IDLE, "died", "dummy"), 1);
    assert_int_equal(play_count(game, 30, IDLE, "died", "dummy"), 0);
    assert_int_equal(kit_stats(game->world)->hits, 3);
    assert_int_equal(kit_stats(game->world)->deaths, 1);
}

TEST(two_that_kill_each_other_both_die)
{
    Game *game = play_scene("", "%s, %s", thing("a", 0, 0, "'health': {}, 'hurtbox': {}, 'hitbox': {}", ""),
                            thing("b", 5, 0, "'health': {'team': 1}, 'hurtbox': {}, 'hitbox': {}", ""));
    assert_int_equal(play_count(game, 1, IDLE, "died", NULL), 2);
}

TEST(a_hitbox_spares_its_team_unless_fire_is_friendly)
{
    const char *const hitboxes[] = {
        "'team': 1", "'team': 1, 'friendlyFire': true", "'team': 0", "", "'tag': 'soft'", "'tag': 'wooden'"};
    const float damage[] = {0, 1, 1, 1, 0, 1};
    for (int32_t i = 0; i < COUNT_OF(hitboxes); i++) {
        Game *game = play_scene("", "%s, %s", dummy(0, "", "'tags': ['wooden']"), spikes(hitboxes[i]));
        play_steps(game, 1, IDLE);
        assert_near(lost(game), damage[i]);
    }
}

TEST(a_sword_fights_for_its_owner_and_never_hurts_him)
{
    for (int32_t friendly = 0; friendly < 2; friendly++) {
        const char *sword = formatted("'children': [%s]", spikes(friendly ? "'friendlyFire': true" : ""));
        Game *game = play_scene("", "%s, %s, %s", dummy(0, "", sword),
                                thing("ally", 5, 0, "'health': {'life': 9, 'team': 1}, 'hurtbox': {}", ""),
                                thing("foe", 5, 0, "'health': {'life': 9}, 'hurtbox': {}", ""));
        play_steps(game, 1, IDLE);
        assert_near(lost(game), 0);
        assert_near(play_health(game, "ally")->now.life, 9 - friendly);
        assert_near(play_health(game, "foe")->now.life, 8);
    }
}

TEST(the_dead_hurt_nobody)
{
    Game *game = play_scene("", "%s, %s", dummy(0, "", ""),
                            thing("corpse", 0, 0, "'health': {'life': 0, 'destroyOnDeath': false}, 'hitbox': {}", ""));
    play_steps(game, 5, IDLE);
    assert_near(lost(game), 0);
}

TEST(a_health_is_hit_once_through_its_most_tender_hurtbox)
{
    const char *parts = formatted("'children': [%s, %s]", thing("head", 0, -5, "'hurtbox': {'multiplier': 2}", ""),
                                  thing("mail", 0, 5, "'hurtbox': {'multiplier': 0.5}", ""));
    Game *game = play_scene("", "%s, %s", dummy(0, "", parts), spikes("'mode': 'periodic', 'period': 1"));
    play_steps(game, 1, IDLE);
    assert_near(lost(game), 2);
    ((Hurtbox *)component_get(game->world, play_object(game, "head"), &hurtbox_component))->base.enabled = false;
    ((Hurtbox *)component_get(game->world, play_object(game, "dummy"), &hurtbox_component))->base.enabled = false;
    play_steps(game, 1, IDLE);
    assert_near(lost(game), 2.5);
}

TEST(a_hurtbox_can_name_its_health_and_can_start_switched_off)
{
    Game *game = play_scene("", "%s, %s, %s, %s", dummy(500, "", ""), spikes(""),
                            thing("doll", 0, 0, "'hurtbox': {'health': 'dummy'}", ""),
                            thing("ghost", 0, 0, "'health': {}, 'hurtbox': {'active': false}", ""));
    play_steps(game, 1, IDLE);
    assert_near(lost(game), 1);
    assert_int_equal(play_census(game, "ghost"), 1);
}

TEST(areas_turn_with_their_object)
{
    const struct {
        int32_t degrees;
        float x, y, damage;
    } cases[] = {{0, 55, 0, 1}, {0, 0, 55, 0}, {90, 55, 0, 0}, {90, 0, 55, 1}, {45, 40, 40, 1}, {45, 40, -5, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game = play_scene("", "%s, %s", dummy(0, "", ""),
                                thing("pike", 0, 0, "'hitbox': {'width': 40, 'height': 4, 'offset': [30, 0]}",
                                      formatted("'rotationDegrees': %d", cases[i].degrees)));
        transform_teleport(game->world, play_object(game, "dummy"), (Vec2){cases[i].x, cases[i].y});
        play_steps(game, 1, IDLE);
        assert_near(lost(game), cases[i].damage);
    }
}

TEST(knockback_mirrors_and_turns_with_its_owner_or_points_from_the_centre)
{
    const struct {
        const char *owner, *hitbox;
        float x, y;
    } cases[] = {{"", "", 4, -3},
                 {"'scale': {'x': -2}", "", -4, -3},
                 {"'rotationDegrees': 90", "", 3, 4},
                 {"", "'knockbackFromCenter': true", -5, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *owner = formatted("'children': [%s], %s",
                                      spikes(formatted("'knockback': [4, -3], %s", cases[i].hitbox)), cases[i].owner);
        Game *game = play_scene("", "%s, %s", dummy(-6, "", ""), thing("owner", 0, 0, "", owner));
        play_steps(game, 1, IDLE);
        assert_at(motion_velocity(play_motion(game, "dummy")), cases[i].x, cases[i].y);
    }
}

TEST(knockback_is_an_impulse_to_a_dynamic_body_and_nothing_to_the_invulnerable)
{
    const char *crate = thing("crate", 0, 0,
                              "'health': {'life': 9, 'invulnerability': 99}, 'hurtbox': {}, 'dynamics': {'gravity': 0, "
                              "'mass': 4, 'friction': 0}",
                              "'body': {'type': 'dynamic'}");
    Game *game = play_scene("", "%s, %s", crate, spikes("'knockback': [8, 0], 'mode': 'periodic', 'period': 1"));
    play_steps(game, 5, IDLE);
    assert_at(motion_velocity(play_motion(game, "crate")), 2, 0);
}

TEST(kill_ignores_invulnerability_and_the_dead_stay_dead_until_revived)
{
    Game *game = play_scene("", "%s", dummy(0, "'destroyOnDeath': false", ""));
    World *world = game->world;
    Health *health = play_health(game, "dummy");
    health_shield(world, health, 2);
    play_steps(game, 2, IDLE);
    assert_near(health_damage(world, health, 1, NO_OBJECT, (Vec2){0, 0}), 0);
    assert_true(health_kill(world, health, NO_OBJECT));
    assert_false(health_kill(world, health, NO_OBJECT));
    health_heal(world, health, 5);
    assert_true(health_is_dead(health));
    health_revive(world, health, 7);
    health_revive(world, health, 50);
    assert_int_equal(play_events(game, "revived", "dummy"), 1);
    play_steps(game, 1, IDLE);
    assert_near(health_damage(world, health, 100, NO_OBJECT, (Vec2){0, 0}), 7);
}

TEST(hits_among_many_are_the_same_as_among_few)
{
    const char *objects = spikes("'mode': 'periodic', 'period': 1");
    for (int32_t i = 0; i < 400; i++) {
        objects = formatted("%s, %s", objects,
                            thing("one", (i % 20 - 10) * 15, (i - i % 20 - 200) * 0.75,
                                  "'health': {}, 'hurtbox': {'width': 12, 'height': 12}", ""));
    }
    assert_int_equal(
        play_count(play_scene_with("'game': {'limits': {'objects': 500}},", "", objects), 1, IDLE, "died", NULL), 9);
}

TEST(kit_components_work_on_a_shooters_enemy)
{
    Game *game = play("{'variables': {'wounds': 0}, 'enemyWeapons': {'gun': {'speed': 4}}, 'hero': {'life': 5}, "
                      "'enemies': {'post': {'components': {"
                      "'stateMachine': {'initial': 'Calm', 'states': {'Calm': {'transitions': {'to': 'Cross', 'on': "
                      "'damaged'}}, 'Cross': {'enter': [{'fire': 'gun'}, {'teleport': [0, -100], 'at': 'hero'}]}}},"
                      "'rules': {'damaged': {'add': 1, 'to': 'wounds'}}, 'lifetime': 20}, 'children': [{'components': "
                      "{'hitbox': {'width': 9, 'height': 300}}}]}}}");
    health_damage(game->world, play_health(game, "post"), 1, NO_OBJECT, (Vec2){0, 0});
    play_steps(game, 1, IDLE);
    assert_near(play_variable(game, "wounds"), 1);
    assert_at(play_position(game, "post"), 320, 300);
    assert_near(bullets_of(game->world, BULLETS_PLAIN).vy[0], 4);
    assert_near(play_health(game, "hero")->now.life, 4);
    assert_int_equal(play_until(game, IDLE, "won", NULL), 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_enter_hits_at_each_entry_and_starting_inside_counts),
        cmocka_unit_test(once_per_activation_hits_a_target_once_until_it_is_activated_again),
        cmocka_unit_test(periodic_hits_at_the_first_overlap_and_then_every_period),
        cmocka_unit_test(a_pulse_hits_once_whether_or_not_the_hitbox_is_active),
        cmocka_unit_test(a_hitbox_can_be_switched_off_and_on),
        cmocka_unit_test(what_passes_through_within_a_step_is_hit_once),
        cmocka_unit_test(all_hits_of_a_step_count_before_invulnerability_and_death_fires_once),
        cmocka_unit_test(two_that_kill_each_other_both_die),
        cmocka_unit_test(a_hitbox_spares_its_team_unless_fire_is_friendly),
        cmocka_unit_test(a_sword_fights_for_its_owner_and_never_hurts_him),
        cmocka_unit_test(the_dead_hurt_nobody),
        cmocka_unit_test(a_health_is_hit_once_through_its_most_tender_hurtbox),
        cmocka_unit_test(a_hurtbox_can_name_its_health_and_can_start_switched_off),
        cmocka_unit_test(areas_turn_with_their_object),
        cmocka_unit_test(knockback_mirrors_and_turns_with_its_owner_or_points_from_the_centre),
        cmocka_unit_test(knockback_is_an_impulse_to_a_dynamic_body_and_nothing_to_the_invulnerable),
        cmocka_unit_test(kill_ignores_invulnerability_and_the_dead_stay_dead_until_revived),
        cmocka_unit_test(hits_among_many_are_the_same_as_among_few),
        cmocka_unit_test(kit_components_work_on_a_shooters_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
