// Declares functions that write short campaigns, and read what `starcrypt-validate --play` says about them.
#pragma once

#include "support/packs.h"

#include <jansson.h>

// Describes a pack whose hero has life 1 and a gun that does 10 damage a second. `json` is laid over that pack, and
// defines the waves.
//
//   gnat     unarmed, with life 1
//   gunner   life 12, and aimed fire at random times
//   storm    life 12, and a shot as wide as the field every half second
//   courier  a bonus ship that carries 2 life
//
// In `json`, [gnat] stands for a wave's list with that one ship, above the hero.
typedef struct {
    const char *pack;
    TestPack mod;
} Campaign;

Campaign campaign_create(const char *pattern, ...) PRINTF_LIKE(1, 2);

#define VALIDATE(campaign, ...) RUN("starcrypt-validate", (campaign).pack, "--mod", (campaign).mod.folder, __VA_ARGS__)

// Returns the validator's JSON output. It lasts until the test program ends.
json_t *result_of(Outcome outcome);

#define PLAYED(campaign) result_of(VALIDATE(campaign, "--play", "--format", "json"))

// Returns a member of an entry of `played`, or of its `group` if that is not NULL. Fails the test if it is absent.
json_t *figure(json_t *result, int32_t wave, const char *group, const char *key);

#define NUMBER(result, wave, key) json_number_value(figure(result, wave, NULL, key))
#define OUTCOME(result, wave) json_string_value(figure(result, wave, NULL, "outcome"))

// Returns the diagnostics with a code, as lines of "severity file:line:column path: message".
const char *said(json_t *result, const char *code);

int32_t occurrences(const char *text, const char *part);
