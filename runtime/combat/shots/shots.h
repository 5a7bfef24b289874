// Holds the description of a shot, which bullets and beams share.
#pragma once

#include "combat/weapon_def.h"

// Many bullets share one Shot, so that each bullet stays small. A Shot is saved state, because modifiers can change it.
typedef struct {
    int32_t weapon;
    int32_t team;
    float damage;
    int32_t hit_max;
    Extent extent;
    Vec2 offset;
    Steering steering;
    int32_t split; // the weapon that the bullet splits into, or NONE
    HitEffects hit_effects;
    float scale;    // the scale of the shot's picture
    int32_t sprite; // replaces the weapon's, or NONE
    Color tint;
    float margin;       // how far a bullet may be outside the field while its script runs
    int32_t tail_steps; // 0 unless the shot is a curved laser
} Shot;

// Returns whether a shot has a serial number, under which its victims are remembered.
static inline bool shot_pierces(const Shot *shot)
{
    return shot->hit_max > 1 || shot->tail_steps > 0;
}

// Returns the shot's picture in sprite_table, or NONE.
static inline int32_t shot_sprite(const Content *content, const Shot *shot)
{
    return shot->sprite != NONE ? shot->sprite : weapon_get(content, shot->weapon)->sprite;
}

// A bullet remembers its attacker in one number: the slot, and the low bits of the generation. 0 stands for no object.
enum { ATTACKER_SLOT_BITS = 20, ATTACKER_GENERATIONS = 2047 };
_Static_assert(GAME_MOST_OBJECTS <= 1 << ATTACKER_SLOT_BITS, "every slot fits");

static inline int32_t attacker_pack(ObjectId id)
{
    return id.generation == 0 ? 0 : (1 + id.generation % ATTACKER_GENERATIONS) << ATTACKER_SLOT_BITS | id.index;
}

// Returns NO_OBJECT if the attacker is gone.
static inline ObjectId attacker_unpack(const World *world, int32_t packed)
{
    int32_t slot = packed & ((1 << ATTACKER_SLOT_BITS) - 1);
    ObjectId id = slot < world->object_pool->count ? object_in_slot(world, slot) : NO_OBJECT;
    return attacker_pack(id) == packed ? id : NO_OBJECT;
}

// Declares a member `attacker`. It only decides who gets a signal, so it is left out of the hash.
#define FIELD_ATTACKER(Type) \
    FIELD_INT(Type, attacker, "attacker", .max = INT32_MAX, .cosmetic = true, \
              .help = \
                  "The object that fired the shot, as its slot plus 2^20 times a number that its generation gives.")

// Describes bullets or a beam that are about to leave their muzzle.
typedef struct {
    ObjectId owner;
    const WeaponDef *weapon;
    int32_t shot;
    Vec2 muzzle;
    bool is_first;    // only the first shot of a volley plays the sound and the muzzle's effect
    int32_t attacker; // from attacker_pack; a bullet that splits has an attacker, although it has no `owner`
} Launch;

// This event is emitted for each bullet or beam. Its `detail` is the weapon's id.
extern const EventType shot_event;

// This event says that a solid or a shield has stopped a shot. Its `detail` is the weapon's id.
extern const EventType blocked_event;

// There is room for this many different shots at one time, and for as many barrages.
enum { MOST_LOOKS = 4096 };

extern const PoolType shot_pool;

// Returns the description of the shot that a weapon fires for a team.
Shot shots_describe(const WeaponDef *weapon, int32_t team);

// Gives a shot another picture. Unless its weapon has a `hitBox`, it then hits with that picture's size.
void shot_set_sprite(const Content *content, Shot *shot, int32_t sprite);

// Scales a shot's hit area and its picture.
void shot_resize(Shot *shot, float times);

// Returns the index of a description in the pool, adding it if it is new. Returns NONE if the pool is full.
int32_t shots_find_or_add(World *world, const Shot *shot);

// Emits shot_event for each of `count` bullets or beams that leave one muzzle.
void shots_announce(World *world, const Launch *launch, int32_t count);

// Returns what is wrong with the `shot` of a saved bullet or beam, or NULL if nothing is wrong.
const char *shots_verify_index(const World *world, int32_t shot);
