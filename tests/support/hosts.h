// Runs one piece of content on a wave's hero, a wave's enemy, a scene's object and a dungeon's hero.
//
// Each host stands at the same point, faces right, and has a body of 20x20, a life of 10 and a speed of 2. An opponent
// named `partner`, with a life of 50, stands 80 pixels to its right. JSON here has single quotes.
#pragma once

#include "support/play.h"

typedef enum { WAVE_HERO = 1, WAVE_ENEMY = 2, SCENE_OBJECT = 4, DUNGEON_HERO = 8, ALL_HOSTS = 15 } Host;

// A host's own way to fire is the ladder, a mount, the component `weapons`, or an item in its hand.
typedef enum { UNARMED, OWN_GUN, FIRE_ACTION } Armament;

enum { TRIAL_STEPS = 40 };

#define HOST_PLACE ((Vec2){240, 144})

typedef struct Trial Trial;

// Holds what an observer looks at after each step.
typedef struct {
    const Trial *trial;
    const World *world;
    ObjectId host, partner;
} Observed;

// The texts are members of a JSON object, without its braces. Any of them may be NULL.
struct Trial {
    const char *name;  // the key or word that is being tried
    const char *thing; // members of the host that use it; in the trial of a weapon, members of the weapon
    Vec2 (*observe)(const Observed *observed);
    const char *instead; // takes the place of `thing` in the run without it
    const char *given;   // further members, for both runs
    const char *enabler; // the same, but only for the hosts that are not refused
    const char *partner; // further members of the partner
    const char *prop;    // the members of one more object, whose position is measured from the host
    const char *pattern; // the actions of the pattern `dance`, which has the parameter `pace`
    const char *event;   // the name of an event, for an observer
    InputState input;    // held from step 10 to step 19
    bool is_pattern;     // `thing` and `instead` are actions of the weapon's pattern
    bool has_floor;      // a one-way platform named `floor` lies under the host, and reaches 40 pixels to each side
    // The weapon fires once in every `period` steps, or by default only once. A # in its members stands for the
    // `intensity` that gives this period.
    int32_t period;
    int32_t refused; // the hosts on which the loader must report the thing
    bool needs_gun;  // the loader must report this key of a weapon that only the action `fire` uses
};

typedef struct {
    const char *problems; // all that the loader reported, or ""
    bool has_error;
    bool is_refused; // it reported the thing, at the thing's own key
    Vec2 seen[TRIAL_STEPS];
} TrialResult;

const char *host_name(Host host);

// Loads the trial with or without its `thing`, and plays it if it has no error.
TrialResult trial_run(const Trial *trial, Host host, Armament armament, bool has_thing);
