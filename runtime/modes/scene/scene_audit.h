// Tells the audit which objects scenes place.
#pragma once

#include "kit/audit/audit.h"

extern const Auditor scene_auditor;
