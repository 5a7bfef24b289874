// Checks that every key of a weapon, every word of rules and patterns, and every component does the same on all four
// hosts, or the loader reports it.
//
// Each has a row here. A row is played with and without its thing, and its observer looks at the world after every
// step. The two runs must differ, and the run with the thing must look the same on every host that the row does not
// refuse.
#include "combat/patterns/pattern_def.h"
#include "kit/rules/signals.h"
#include "observers.h"

// This part defines pieces of content.

#define COMPONENTS(members) "'components': {" members "}"
#define RULE(signal, actions) COMPONENTS("'rules': {'" signal "': [" actions "]}")
#define SCORE "{'score': 1}"
#define NOW_AND_THEN(actions) "{'if': {'every': 8}, 'then': [" actions "]}"

// These two are members of `components`. They act apart from the rules, so that a row's thing can be a rule.
#define AT_STEP_5(actions) \
    "'stateMachine': {'initial': 'early', 'states': {'early': {'transitions': {'to': 'late', 'after': 4}}, 'late': " \
    "{'enter': [" actions "]}}}"
#define IN_EVERY_STEP(actions) "'stateMachine': {'states': {'only': {'step': [" actions "]}}}"

#define WALK "{'move': [1, 0]}"
#define DASH(velocity) "{'dash': " velocity ", 'steps': 3}"
#define LONG_HITBOX(more) "'hitbox': {'width': 200, 'height': 10" more "}"
#define CLIPS "'animator': {'default': 'idle', 'clips': {'idle': {}, 'wave': {'frames': 3, 'loop': false}}}"
#define SOLID(position, width, height) \
    "'position': " position ", 'body': {'type': 'static', 'width': " width ", 'height': " height "}"
#define WALL SOLID("[45, 0]", "10", "100")
#define CEILING SOLID("[0, -30]", "100", "10")
#define LEDGE SOLID("[45, 0]", "60", "30")
#define OFF_THE_LINE "'position': [80, 22]"
#define OUT_OF_THE_WAY "'position': [0, -100]"
#define MOVING_PARTNER(velocity) COMPONENTS("'motion': {'velocity': " velocity "}")
#define HOLDING_ATTACK \
    { \
        .held = 1U << ACTION_FIRE \
    }

// A dungeon's hero is always seen from above.
#define PLATFORMER \
    .enabler = COMPONENTS("'motion': {'mode': 'platformer', 'ledgeClimb': 30}"), .has_floor = true, \
    .refused = DUNGEON_HERO

#define ROW(its_name, its_thing, ...) \
    { \
        .name = its_name, .thing = its_thing, .observe = __VA_ARGS__ \
    }

static const Trial weapon_keys[] = {
    ROW("type", "'type': 'laser'", partner_life),
    ROW("sprite", "'sprite': 'ships/raider.png'", partner_life),
    ROW("sprites", "'sprites': {'beamSprite': 'ships/raider.png'}", partner_life, .given = "'type': 'laser'",
        .partner = OFF_THE_LINE),
    ROW("turns", "'turns': true", bullet_look),
    ROW("trail", "'trail': 'puff'", bullet_look),
    ROW("hitBox", "'hitBox': {'width': 8, 'height': 40}", partner_life, .partner = OFF_THE_LINE),
    ROW("speed", "'speed': 2", bullets),
    ROW("hitPoints", "'hitPoints': 3", partner_life),
    ROW("hitMax", "'hitMax': 1", bullets, .given = "'type': 'pulsePlasma'"),
    ROW("timeToLive", "'timeToLive': 5", beams, .given = "'type': 'laser'"),
    ROW("warning", "'warning': 5", partner_life, .given = "'type': 'laser'"),
    ROW("intensity", "'intensity': #", bullets, .period = 10, .needs_gun = true),
    ROW("isRandomIntensity", "'isRandomIntensity': true", bullets, .period = 25, .needs_gun = true,
        .given = "'intensity': [#, {'type': 'pause', 'min': 99, 'max': 99}, #, #, #]"),
    ROW("burst", "'burst': 3", bullets, .needs_gun = true),
    ROW("burstGap", "'burstGap': 2", bullets, .given = "'burst': 3", .needs_gun = true),
    ROW("count", "'count': 3", partner_life),
    ROW("spreadDegrees", "'spreadDegrees': 60", bullets, .given = "'count': 3"),
    ROW("aimed", "'aimed': true", bullets, .partner = "'position': [60, 60]"),
    ROW("spinDegrees", "'spinDegrees': 20", bullets, .period = 10),
    ROW("acceleration", "'acceleration': 0.1", bullets),
    ROW("minSpeed", "'minSpeed': 3", bullets, .given = "'acceleration': -0.5"),
    ROW("maxSpeed", "'maxSpeed': 5", bullets, .given = "'acceleration': 0.5"),
    ROW("curveDegrees", "'curveDegrees': 2", bullets),
    ROW("weaveDegrees", "'weaveDegrees': 30", bullets),
    ROW("weaveSteps", "'weaveSteps': 10", bullets, .given = "'weaveDegrees': 30"),
    ROW("homingDegrees", "'homingDegrees': 3", bullets, .partner = "'position': [80, 40]"),
    ROW("homingSteps", "'homingSteps': 3", bullets, .given = "'homingDegrees': 3", .partner = "'position': [80, 40]"),
    ROW("bounces", "'bounces': 1", bullets, .prop = WALL),
    ROW("lifetime", "'lifetime': 5", bullets),
    ROW("splitInto", "'splitInto': 'piece'", bullets, .given = "'lifetime': 5"),
    ROW("sweepDegrees", "'sweepDegrees': 2", partner_life, .given = "'type': 'laser'",
        .partner = "'position': [80, 40]"),
    ROW("tailSteps", "'tailSteps': 4", tails, .given = "'type': 'curvedLaser'", .partner = OUT_OF_THE_WAY),
    ROW("pattern", "'pattern': 'dance'", bullets, .pattern = "{'fire': true, 'aimDegrees': 20, 'speed': 2}"),
    ROW("with", "'with': {'pace': 2}", bullets, .given = "'pattern': 'dance'",
        .pattern = "{'fire': true, 'speed': 'pace'}"),
    ROW("knockback", "'knockback': 3", partner_place),
    ROW("burn", "'burn': 2", partner_life),
    ROW("slow", "'slow': 0.5", partner_place, .partner = MOVING_PARTNER("[0.5, 0]")),
    ROW("ailmentSteps", "'ailmentSteps': 5", partner_life, .given = "'burn': 2"),
    ROW("shards", "'shards': 3", bullets, .prop = WALL),
    ROW("sound", "'sound': 'zap'", events, .event = "shot"),
    ROW("effect", "'effect': 'puff'", events, .event = "shot"),
    ROW("warningSound", "'warningSound': 'zap'", events, .event = "warning", .given = "'type': 'laser', 'warning': 5"),
};

// The weapon's pattern runs the thing, and then fires one bullet.
#define FIRST(name, word, ...) ROW(name, word ", 'fire'", __VA_ARGS__, .instead = "'fire'", .is_pattern = true)
// The pattern fires one bullet, whose script is the thing.
#define BULLET(word) "{'fire': true, 'relativeDegrees': 0, 'speed': 2, 'then': [" word "]}"
#define FLIES(name, word, ...) ROW(name, BULLET(word), __VA_ARGS__, .instead = BULLET("'wait'"), .is_pattern = true)

static const Trial pattern_words[] = {
    FIRST("fire", "{'fire': true, 'aimDegrees': 30, 'count': 2, 'spreadDegrees': 20}", bullets),
    FIRST("wait", "{'wait': 5}", bullets),
    ROW("nextStep", "'fire', 'nextStep', 'fire'", bullets, .instead = "'fire', 'fire'", .is_pattern = true),
    FIRST("waitUntil", "{'waitUntil': 'age > 4 && owner.life == 10'}", bullets),
    FIRST("if", "{'if': 'distance(partner) < 100', 'then': {'wait': 5}}", bullets),
    FIRST("repeat", "{'repeat': 3, 'do': {'fire': true, 'speed': 'i + 1'}}", bullets),
    FIRST("let", "{'let': {'slow': 1}, 'do': {'fire': true, 'speed': 'slow'}}", bullets),
    FIRST("parallel", "{'parallel': [[{'wait': 3}, 'fire'], [{'wait': 6}]]}", bullets),
    FIRST("call", "{'call': 'single'}", bullets),
    FIRST("endScript", "'endScript'", bullets),
    FIRST("set", "{'set': 'counter', 'to': 4}", counter),
    FIRST("add", "{'add': 2, 'to': 'counter'}", counter),
    FIRST("tween", "{'tween': 'counter', 'to': 8, 'over': 10}", counter),
    FIRST("sound", "{'sound': 'zap'}", events, .event = "sound"),
    FIRST("effect", "{'effect': 'puff'}", events, .event = "effect"),
    FLIES("speedTo", "{'speedTo': 0.5, 'over': 10}", bullets),
    FLIES("speedBy", "{'speedBy': -1, 'over': 10}", bullets),
    FLIES("turnTo", "{'turnTo': 'partner', 'over': 10}", bullets, .partner = "'position': [60, 60]"),
    FLIES("turnBy", "{'turnBy': 45, 'over': 10}", bullets),
    FLIES("driftTo", "{'driftTo': [0, 1], 'over': 10}", bullets),
    FLIES("become", "{'become': true, 'scale': 6}", partner_life, .partner = OFF_THE_LINE),
    FLIES("vanish", "{'wait': 5}, 'vanish'", bullets),
};

#define ONCE(name, action, ...) ROW(name, RULE("start", action), __VA_ARGS__)
#define ALWAYS(name, action, ...) ROW(name, RULE("step", action), __VA_ARGS__)
#define LATER(name, action, ...) ALWAYS(name, NOW_AND_THEN(action), __VA_ARGS__)

static const Trial actions[] = {
    ALWAYS("if", "{'if': {'every': 2}, 'then': " SCORE "}", score, .instead = RULE("step", SCORE)),
    ONCE("set", "{'set': 'counter', 'to': 4}", counter),
    LATER("add", "{'add': 2, 'to': 'counter'}", counter),
    ONCE("tween", "{'tween': 'x', 'to': 'x + 30', 'over': 12, 'ease': 'outQuad'}", place),
    ONCE("wait", "{'wait': 7}, " SCORE, score, .instead = RULE("start", SCORE)),
    ONCE("waitUntil", "{'waitUntil': 'life < 10'}, " SCORE, score, .instead = RULE("start", SCORE),
         .given = COMPONENTS(AT_STEP_5("'damage'"))),
    ONCE("repeat", "{'repeat': 3, 'do': [{'score': 'i + 1'}, {'wait': 4}]}", score),
    ONCE("let", "{'let': {'gap': 'partner.x - x'}, 'do': ['wait', {'score': 'gap'}]}", score),
    ONCE("parallel", "{'parallel': [[{'wait': 3}, " SCORE "], [{'wait': 6}]]}, " SCORE, score),
    ONCE("call", "{'call': 'reward', 'with': {'points': 'life'}}", score),
    ONCE("endScript", SCORE ", 'endScript', " SCORE, score, .instead = RULE("start", SCORE ", " SCORE)),
    ONCE("say", "{'say': 'Halt!'}, " SCORE, score, .instead = RULE("start", SCORE), .input = HOLDING_ATTACK),
    ONCE("dropItem", "{'dropItem': 'guest'}", guests),
    ONCE("spawn", "{'spawn': 'guest'}", guests),
    ONCE("summon", "{'summon': 'guest'}", guests),
    LATER("destroy", "'destroy'", place),
    LATER("active", "{'active': false}", place, .given = COMPONENTS("'drift': {'velocity': [1, 0]}")),
    LATER("disable", "{'disable': 'drift'}", place, .given = COMPONENTS("'drift': {'velocity': [1, 0]}")),
    LATER("enable", "{'enable': 'drift'}", place,
          .given = COMPONENTS("'drift': {'velocity': [1, 0]}, " AT_STEP_5("{'disable': 'drift'}"))),
    ONCE("addTag", "{'addTag': 'marked'}", is_marked),
    LATER("removeTag", "{'removeTag': 'marked'}", is_marked, .given = COMPONENTS(AT_STEP_5("{'addTag': 'marked'}"))),
    ONCE("go", "{'go': 'late'}", score, .given = COMPONENTS(AT_STEP_5(SCORE))),
    ALWAYS("move", WALK, place),
    ALWAYS("moveToward", "{'moveToward': 'partner', 'share': 0.5}", place),
    ALWAYS("chase", "{'chase': 'partner', 'share': 0.5}", place),
    LATER("stop", "'stop'", place, .given = COMPONENTS(AT_STEP_5("{'dash': [3, 0], 'steps': 20}"))),
    LATER("jump", "'jump'", place, PLATFORMER),
    LATER("releaseJump", "'releaseJump'", place, PLATFORMER, .given = COMPONENTS(AT_STEP_5("'jump'"))),
    ONCE("bounce", "{'bounce': 30}", place, PLATFORMER),
    LATER("drop", "'drop'", place, PLATFORMER),
    ONCE("dash", DASH("[5, 0]"), place),
    ONCE("addVelocity", "{'addVelocity': [3, 0]}", place),
    ONCE("displace", "{'displace': [7, 0]}", place),
    ONCE("teleport", "{'teleport': [200, 100]}", place),
    ONCE("setMovement", "{'setMovement': 'circle'}", place, .refused = DUNGEON_HERO),
    ONCE("face", "{'face': 'partner'}", heading, .partner = OUT_OF_THE_WAY),
    ONCE("turnRound", "'turnRound'", heading),
    ONCE("rotateDegrees", "{'rotateDegrees': 30}", heading),
    ALWAYS("aim", "'aim'", heading, .input = {.aim_y = INPUT_AXIS_FULL}),
    ONCE("fire", "{'fire': 'gun'}", bullets),
    ONCE("setWeapons", "{'setWeapons': [{'weapon': 'quick'}]}", bullets),
    LATER("clearShots", "'clearShots'", bullets, .given = COMPONENTS(AT_STEP_5("{'fire': 'gun'}"))),
    LATER("stopPatterns", "'stopPatterns'", bullets, .given = COMPONENTS(AT_STEP_5("{'fire': 'dancer'}")),
          .pattern = "{'repeat': true, 'do': ['fire', {'wait': 2}]}"),
    ONCE("activate", "'activate'", partner_life, .given = COMPONENTS(LONG_HITBOX(", 'active': false"))),
    ONCE("deactivate", "'deactivate'", partner_life, .given = COMPONENTS(LONG_HITBOX(""))),
    LATER("pulse", "'pulse'", partner_life, .given = COMPONENTS(LONG_HITBOX(", 'active': false"))),
    ONCE("damage", "{'damage': 3}", life),
    LATER("kill", "'kill'", life),
    LATER("heal", "{'heal': 1}", life, .given = COMPONENTS(AT_STEP_5("{'damage': 6}"))),
    ROW("revive", RULE("died", "{'revive': 4}"), life, .given = COMPONENTS(AT_STEP_5("'kill'"))),
    ONCE("setInvulnerable", "{'setInvulnerable': 9}", life, .given = COMPONENTS(IN_EVERY_STEP("{'damage': 0.125}"))),
    LATER("respawn", "'respawn'", place, .given = COMPONENTS("'respawn': {'delay': 2}, 'drift': {'velocity': [1, 0]}")),
    ONCE("setSpawnPoint", "{'setSpawnPoint': [200, 100]}", place,
         .given = COMPONENTS("'respawn': {'delay': 2}, " AT_STEP_5("'respawn'"))),
    ONCE("swapWeapon", "'swapWeapon'", events, .event = "swapped", .refused = WAVE_HERO | WAVE_ENEMY | SCENE_OBJECT),
    ONCE("release", "'release'", guests, .refused = ALL_HOSTS), // it is for a dungeon's chests and monsters
    ONCE("visible", "{'visible': false}", visibility),
    ONCE("sprite", "{'sprite': 'hero.png'}", has_sprite),
    ONCE("tint", "{'tint': '#ff0000'}", redness),
    ONCE("play", "{'play': 'wave'}", events, .event = "finished", .given = COMPONENTS(CLIPS)),
    ONCE("effect", "{'effect': 'puff'}", events, .event = "effect"),
    ONCE("shake", "{'shake': 2}", events, .event = "shake"),
    ONCE("sound", "{'sound': 'zap'}", events, .event = "sound"),
    ONCE("music", "{'music': 'zap'}", music),
    ONCE("score", "{'score': 5}", score),
    LATER("win", "'win'", status),
    LATER("lose", "'lose'", status),
    LATER("changeScene", "'changeScene'", events, .event = "scene", .refused = WAVE_HERO | WAVE_ENEMY | DUNGEON_HERO),
};

// The host runs `first` and then scores in each step in which the condition holds. Without the condition it always
// scores.
#define HOLDS(name, first, condition, ...) \
    ROW(name, RULE("step", first ", {'if': " condition ", 'then': " SCORE "}"), __VA_ARGS__, \
        .instead = RULE("step", first ", " SCORE))
#define NOTHING "{'shake': 0}"

static const Trial conditions[] = {
    HOLDS("every", NOTHING, "{'every': 3}", score),
    HOLDS("not", NOTHING, "{'not': {'every': 3}}", score),
    HOLDS("all", NOTHING, "{'all': [{'every': 2}, {'every': 3}]}", score),
    HOLDS("any", NOTHING, "{'any': [{'every': 2}, {'every': 3}]}", score),
    HOLDS("chance", NOTHING, "{'chance': 0.5}", score),
    HOLDS("variable", "{'add': 1, 'to': 'counter'}", "{'variable': 'counter', 'above': 5}", score),
    ROW("amount", RULE("damaged", "{'if': {'amount': 3}, 'then': " SCORE "}"), score, .instead = RULE("damaged", SCORE),
        .given = COMPONENTS(AT_STEP_5("{'damage': 1}, {'damage': 3}"))),
    HOLDS("tagged", NOW_AND_THEN("{'addTag': 'marked'}"), "{'tagged': 'marked'}", score),
    HOLDS("count", NOW_AND_THEN("{'addTag': 'marked'}"), "{'count': 1, 'tag': 'marked'}", score),
    HOLDS("distance", WALK, "{'distance': {'below': 45}, 'to': 'partner'}", score),
    HOLDS("sees", NOW_AND_THEN("{'destroy': 'prop'}"), "{'sees': 'partner'}", score, .prop = WALL),
    HOLDS("faces", NOW_AND_THEN("'turnRound'"), "{'faces': 'partner'}", score),
    HOLDS("life", NOW_AND_THEN("'damage'"), "{'life': 8}", score),
    HOLDS("belowLife", NOW_AND_THEN("'damage'"), "{'belowLife': 0.75}", score),
    HOLDS("wounded", NOW_AND_THEN("'damage'"), "'wounded'", score),
    HOLDS("dead", NOW_AND_THEN("'kill'"), "'dead'", score, .given = COMPONENTS("'respawn': {'delay': 3}")),
    HOLDS("invulnerable", NOW_AND_THEN("{'setInvulnerable': 3}"), "'invulnerable'", score),
    HOLDS("moving", "{'if': {'every': 2}, 'then': " WALK ", 'else': 'stop'}", "'moving'", score),
    HOLDS("dashing", NOW_AND_THEN(DASH("[3, 0]")), "'dashing'", score),
    HOLDS("speed", NOW_AND_THEN(DASH("[3, 0]")), "{'speed': 3}", score),
    HOLDS("velocityX", NOW_AND_THEN(DASH("[3, 0]")), "{'velocityX': 3}", score),
    HOLDS("velocityY", NOW_AND_THEN(DASH("[0, 3]")), "{'velocityY': 3}", score),
    HOLDS("onWall", WALK, "'onWall'", score, .prop = WALL),
    HOLDS("wallNormalX", WALK, "{'wallNormalX': -1}", score, .prop = WALL),
    HOLDS("pushing", WALK, "'pushing'", score,
          .prop = "'position': [45, 0], 'body': {'type': 'dynamic', 'width': 20, 'height': 20}, " COMPONENTS(
              "'dynamics': {'gravity': 0}")),
    HOLDS("onFloor", WALK, "'onFloor'", score, PLATFORMER),
    HOLDS("standsOn", WALK, "{'standsOn': 'floor'}", score, PLATFORMER),
    HOLDS("floorDegrees", WALK, "{'floorDegrees': {'below': 1}}", score, PLATFORMER),
    HOLDS("atEdge", WALK, "'atEdge'", score, PLATFORMER),
    HOLDS("onCeiling", "'jump'", "'onCeiling'", score, PLATFORMER, .prop = CEILING),
    HOLDS("climbing", WALK ", 'jump'", "'climbing'", score, PLATFORMER, .prop = LEDGE),
    HOLDS("state", NOTHING, "{'state': 'late'}", score, .given = COMPONENTS(AT_STEP_5(""))),
    HOLDS("previousState", NOTHING, "{'previousState': 'early'}", score, .given = COMPONENTS(AT_STEP_5(""))),
    HOLDS("timeInState", NOTHING, "{'timeInState': 2}", score, .given = COMPONENTS(AT_STEP_5(""))),
    HOLDS("playing", NOW_AND_THEN("{'play': 'wave'}"), "{'playing': 'wave'}", score, .given = COMPONENTS(CLIPS)),
    HOLDS("held", NOTHING, "{'held': 'attack'}", score, .input = HOLDING_ATTACK),
    HOLDS("pressed", NOTHING, "{'pressed': 'attack'}", score, .input = HOLDING_ATTACK),
    HOLDS("released", NOTHING, "{'released': 'attack'}", score, .input = HOLDING_ATTACK),
    HOLDS("moveX", NOTHING, "{'moveX': 1}", score, .input = {.move_x = INPUT_AXIS_FULL}),
    HOLDS("moveY", NOTHING, "{'moveY': 1}", score, .input = {.move_y = INPUT_AXIS_FULL}),
};

#define HEARS(signal, ...) ROW(signal, RULE(signal, SCORE), __VA_ARGS__)
#define DIES_AND_RESPAWNS COMPONENTS("'respawn': {'delay': 3}, " AT_STEP_5("'kill'"))

static const Trial signals[] = {
    HEARS("start", score),
    HEARS("step", score),
    HEARS("attacked", score, .given = COMPONENTS("'controls': {}"), .input = HOLDING_ATTACK),
    HEARS("landed", score, PLATFORMER),
    HEARS("jumped", score, PLATFORMER, .given = COMPONENTS(AT_STEP_5("'jump'"))),
    HEARS("leftGround", score, PLATFORMER, .given = COMPONENTS(IN_EVERY_STEP(WALK))),
    HEARS("hitCeiling", score, PLATFORMER, .given = COMPONENTS(AT_STEP_5("'jump'")), .prop = CEILING),
    HEARS("climbed", score, PLATFORMER, .given = COMPONENTS(IN_EVERY_STEP(WALK ", 'jump'")), .prop = LEDGE),
    HEARS("hitWall", score, .given = COMPONENTS(IN_EVERY_STEP(WALK)), .prop = WALL),
    HEARS("hit", score, .given = COMPONENTS(LONG_HITBOX(""))),
    HEARS("shotHit", score, .given = COMPONENTS(AT_STEP_5("{'fire': 'gun'}"))),
    HEARS("hitByShot", score, .partner = COMPONENTS(AT_STEP_5("{'fire': 'gun', 'direction': [-1, 0]}"))),
    HEARS("kill", score, .given = COMPONENTS(AT_STEP_5("{'kill': 'partner'}"))),
    HEARS("anyDied", score, .partner = COMPONENTS(AT_STEP_5("'kill'"))),
    HEARS("anyPhase", score,
          .given =
              COMPONENTS(AT_STEP_5("{'summon': 'moody', 'offset': [0, -60]}, {'go': 'phase2', 'target': 'moody'}"))),
    HEARS("damaged", score, .given = COMPONENTS(AT_STEP_5("'damage'"))),
    HEARS("healed", score, .given = COMPONENTS(AT_STEP_5("'damage', 'heal'"))),
    HEARS("died", score, .given = COMPONENTS(AT_STEP_5("'kill'"))),
    HEARS("revived", score, .given = DIES_AND_RESPAWNS),
    HEARS("respawned", score, .given = DIES_AND_RESPAWNS),
    HEARS("collected", score, .given = COMPONENTS("'pickup': {'width': 200}")),
    HEARS("reached", score, .given = COMPONENTS("'checkpoint': {'width': 200}")),
    HEARS("entered", score, .given = COMPONENTS("'sensor': {'width': 150}")),
    HEARS("exited", score, .given = COMPONENTS("'sensor': {'width': 150}"), .partner = MOVING_PARTNER("[1, 0]")),
    HEARS("changed", score, .given = COMPONENTS(AT_STEP_5(""))),
    HEARS("finished", score, .given = COMPONENTS(CLIPS ", " AT_STEP_5("{'play': 'wave'}"))),
    HEARS("phase", score, .enabler = "'phases': [{'after': 5}]", .refused = WAVE_HERO | SCENE_OBJECT | DUNGEON_HERO),
};

#define HAS(name, settings, ...) ROW(name, COMPONENTS("'" name "': " settings), __VA_ARGS__)

// Where a host has the component anyway, its row changes one of the settings.
static const Trial components[] = {
    HAS("health", "{'life': 7}", life),
    HAS("hurtbox", "{'multiplier': 3}", life, .partner = COMPONENTS(LONG_HITBOX(""))),
    HAS("hitbox", "{'width': 200}", partner_life),
    HAS("motion", "{'speed': 1}", place, .given = RULE("step", WALK)),
    HAS("controls", "{'followsPointer': true, 'pointerSpeed': 1}", place,
        .input = {.pointing = true, .pointer_x = 300 * INPUT_POINTER_GRID, .pointer_y = 144 * INPUT_POINTER_GRID}),
    HAS("solid", "{}", partner_place, .partner = MOVING_PARTNER("[-2, 0]")),
    HAS("dynamics", "{'gravity': 0.1}", place, .refused = DUNGEON_HERO,
        .enabler = "'body': {'type': 'dynamic'}, " COMPONENTS("'motion': null")),
    HAS("path", "{'points': [[100, 0]]}", place),
    HAS("movement", "'circle'", place, .refused = DUNGEON_HERO),
    HAS("drift", "{'velocity': [1, 0]}", place),
    HAS("bob", "{}", place),
    HAS("rules", "{'start': " SCORE "}", score),
    HAS("stateMachine", "{'states': {'only': {'enter': " SCORE "}}}", score),
    HAS("animator", "{'clips': {'idle': 'hero.png'}}", has_sprite),
    HAS("killZone", "{'width': 200}", partner_life),
    HAS("checkpoint", "{'width': 200}", events, .event = "reached"),
    HAS("pickup", "{'width': 200}", events, .event = "collected"),
    HAS("sensor", "{'width': 200}", events, .event = "entered"),
    HAS("respawn", "{'delay': 3}", life, .given = COMPONENTS(AT_STEP_5("'kill'"))),
    HAS("lifetime", "10", place),
    HAS("weapons", "{'weapons': [{'weapon': 'gun'}]}", bullets),
    HAS("bounty", "25", score, .given = COMPONENTS("'health': {'destroyOnDeath': true}, " AT_STEP_5("'kill'"))),
    HAS("monster", "'melee'", guests, .refused = ALL_HOSTS), // it is for the enemies of a dungeon
};

// This part judges the rows.

// Returns the first step, counted from 1, after which the runs look different. Returns 0 if they never do.
static int32_t first_difference(const TrialResult *a, const TrialResult *b)
{
    for (int32_t i = 0; i < TRIAL_STEPS; i++) {
        if (vec_length(vec_subtract(a->seen[i], b->seen[i])) > 0.01F) {
            return i + 1;
        }
    }
    return 0;
}

// Returns what is wrong with a row on one host, or NULL. The first run that works becomes `model`.
static const char *fault_of(const Trial *trial, Host host, Armament armament, TrialResult *model)
{
    TrialResult with = trial_run(trial, host, armament, true);
    if ((trial->refused & (int32_t)host) || (trial->needs_gun && armament == FIRE_ACTION)) {
        return with.is_refused ? NULL : formatted("the loader should report it at its key%s", with.problems);
    }
    if (with.problems[0]) {
        return formatted("the loader should accept it%s", with.problems);
    }
    TrialResult without = trial_run(trial, host, armament, false);
    if (without.has_error) {
        return formatted("the run without it does not load%s", without.problems);
    }
    if (first_difference(&with, &without) == 0) {
        return formatted("it has no effect; both runs end on (%g, %g)", (double)with.seen[TRIAL_STEPS - 1].x,
                         (double)with.seen[TRIAL_STEPS - 1].y);
    }
    if (trial->instead && trial->observe == score && first_difference(&with, &(TrialResult){0}) == 0) {
        return "its condition never holds";
    }
    *model = model->problems ? *model : with;
    int32_t step = first_difference(&with, model);
    return step == 0 ? NULL
                     : formatted("after step %d it shows (%g, %g), and the first host (%g, %g)", step,
                                 (double)with.seen[step - 1].x, (double)with.seen[step - 1].y,
                                 (double)model->seen[step - 1].x, (double)model->seen[step - 1].y);
}

static int32_t count_faults(const Trial *trials, int32_t count, Armament first, Armament last)
{
    static const char *const ways[] = {
        [UNARMED] = "", [OWN_GUN] = ", with its own gun", [FIRE_ACTION] = ", with `fire`"};
    int32_t faults = 0;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        TrialResult model = {0};
        for (Armament armament = first; armament <= last; armament++) {
            for (int32_t host = WAVE_HERO; host <= DUNGEON_HERO; host *= 2) {
                const char *fault = fault_of(trial, (Host)host, armament, &model);
                if (fault) {
                    print_error("\"%s\" on %s%s: %s\n", trial->name, host_name((Host)host), ways[armament], fault);
                    faults++;
                }
            }
        }
    }
    return faults;
}

TEST(every_key_of_a_weapon_works_alike_however_it_is_fired)
{
    assert_int_equal(count_faults(weapon_keys, COUNT_OF(weapon_keys), OWN_GUN, FIRE_ACTION), 0);
}

TEST(every_word_of_a_pattern_works_alike_however_it_is_fired)
{
    assert_int_equal(count_faults(pattern_words, COUNT_OF(pattern_words), OWN_GUN, FIRE_ACTION), 0);
}

TEST(every_action_works_alike_or_is_reported)
{
    assert_int_equal(count_faults(actions, COUNT_OF(actions), UNARMED, UNARMED), 0);
}

TEST(every_condition_works_alike_or_is_reported)
{
    assert_int_equal(count_faults(conditions, COUNT_OF(conditions), UNARMED, UNARMED), 0);
}

TEST(every_signal_comes_alike_or_is_reported)
{
    assert_int_equal(count_faults(signals, COUNT_OF(signals), UNARMED, UNARMED), 0);
}

TEST(every_component_works_alike_or_is_reported)
{
    assert_int_equal(count_faults(components, COUNT_OF(components), UNARMED, UNARMED), 0);
}

// This part checks that the rows are complete.

static bool lacks_row(const Trial *trials, int32_t count, const char *name)
{
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(trials[i].name, name) == 0 && strstr(trials[i].thing, formatted("'%s'", name))) {
            return false;
        }
    }
    print_error("\"%s\" has no row in " __FILE__ "\n", name);
    return true;
}

// A key of the kind IGNORED is a leftover in laseroid's files, which the reference does not list.
static int32_t count_keys_without_row(const Trial *trials, int32_t count, const Shape *shape)
{
    int32_t missing = 0;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_KIND_EMBED) {
            missing += count_keys_without_row(trials, count, field->shape);
        } else if (field->name && field->kind != FIELD_KIND_IGNORED) {
            missing += lacks_row(trials, count, field->name);
        }
    }
    return missing;
}

TEST(everything_that_content_can_name_has_a_row)
{
    Schema schema = game_schema();
    int32_t missing = count_keys_without_row(weapon_keys, COUNT_OF(weapon_keys), hero_weapon_table.shape) +
                      count_keys_without_row(weapon_keys, COUNT_OF(weapon_keys), enemy_weapon_table.shape) +
                      count_keys_without_row(signals, COUNT_OF(signals), rules_component.part.settings);
    for (const SchemaChoice *word = schema.choices; word < schema.choices + schema.choice_count; word++) {
        if (word->family == &action_family) {
            missing += lacks_row(actions, COUNT_OF(actions), word->shape->fields->name);
        } else if (word->family == &pattern_family) {
            missing += lacks_row(pattern_words, COUNT_OF(pattern_words), word->shape->fields->name);
        } else if (word->family == &condition_family) {
            missing += lacks_row(conditions, COUNT_OF(conditions), word->shape->fields->name);
        }
    }
    for (int32_t i = 0; i < schema.part_count; i++) {
        missing += !schema.parts[i]->internal && lacks_row(components, COUNT_OF(components), schema.parts[i]->name);
    }
    assert_int_equal(missing, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_that_content_can_name_has_a_row),
        cmocka_unit_test(every_key_of_a_weapon_works_alike_however_it_is_fired),
        cmocka_unit_test(every_word_of_a_pattern_works_alike_however_it_is_fired),
        cmocka_unit_test(every_action_works_alike_or_is_reported),
        cmocka_unit_test(every_condition_works_alike_or_is_reported),
        cmocka_unit_test(every_signal_comes_alike_or_is_reported),
        cmocka_unit_test(every_component_works_alike_or_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
