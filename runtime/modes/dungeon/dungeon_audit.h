// Tells the audit which objects dungeons place.
#pragma once

#include "kit/audit/audit.h"

extern const Auditor dungeon_auditor;
