/* The layers of containment by name. */
#pragma once

#include "harness/run/warden.h"

/* All of them, unless GRIDJUDGE_CONTAINMENT lists some or says "none". */
bool layers_wanted(Layers *layers, GError **error);

/* Tells the user, the first time only, what is not guarded without these layers. */
void layers_say_missing(Layers missing);

json_t *layers_json(Layers active);
