// Declares the most common forms of rule word, so that a row of `actions` or `conditions` names its settings only once.
//
// `need` may be NULL. `key` is the word's name in JSON, and the arguments after it set other members of its Field.
#pragma once

#include "kit/rules/language.h"

// An action or a condition whose value is its target, as in {"kill": "other"}. The settings are a RuleTarget.
#define BARE_WORD(need, function, key, ...) \
    ACTION_WITH(need, RuleTarget, function, FIELD_WHO(RuleTarget, who, key, __VA_ARGS__))

// An action with a number, as in {"damage": 2}. The settings are a RuleTargetAmount.
#define AMOUNT_ACTION(need, function, key, ...) \
    ACTION_WITH(need, RuleTargetAmount, function, FIELD_FLOAT(RuleTargetAmount, amount, key, __VA_ARGS__), \
                FIELD_TARGET(RuleTargetAmount))

// A word with a required name, count or flag, as in {"go": "Idle"}. The settings are a RuleTargetValue, and `FIELD_OF`
// is the macro that declares the value, such as FIELD_NAME.
#define VALUE_ACTION(need, function, FIELD_OF, key, ...) \
    ACTION_WITH(need, RuleTargetValue, function, FIELD_OF(RuleTargetValue, value, key, .required = true, __VA_ARGS__), \
                FIELD_TARGET(RuleTargetValue))
#define VALUE_CONDITION(need, function, FIELD_OF, key, ...) \
    CONDITION_WITH(need, RuleTargetValue, function, \
                   FIELD_OF(RuleTargetValue, value, key, .required = true, __VA_ARGS__), \
                   FIELD_SUBJECT(RuleTargetValue))
