// Converts the elements of BulletML that change how a bullet moves.
#pragma once

#include "combat/bulletml/converter.h"

// Returns the pattern action for a <changeDirection>, a <changeSpeed> or an <accel>.
Node bulletml_convert_change(Converter *converter, const XmlElement *element);
