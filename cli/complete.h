/* cli/complete.h: what Tab offers at the prompt. */
#ifndef GLAME_CLI_COMPLETE_H
#define GLAME_CLI_COMPLETE_H

#include "glame.h"

void complete_install(Glame *G);

#endif
