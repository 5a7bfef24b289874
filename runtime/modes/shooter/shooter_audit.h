// Tells the audit which objects waves place.
#pragma once

#include "kit/audit/audit.h"

extern const Auditor shooter_auditor;
