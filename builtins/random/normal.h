/* builtins/random/normal.h: normal deviates by the ziggurat method of Marsaglia and Tsang. */
#ifndef GLAME_BUILTINS_RANDOM_NORMAL_H
#define GLAME_BUILTINS_RANDOM_NORMAL_H

#include "builtins/random/twister.h"

enum { ZIGGURAT_LAYERS = 256 };

/* Layers of equal area under the bell curve. Layer 0 is the base with the tail; 1 is the top. */
typedef struct {
    double scale[ZIGGURAT_LAYERS];   /* from a 53-bit integer to a point across the layer */
    int64_t inner[ZIGGURAT_LAYERS];  /* integers below this lie wholly under the curve */
    double density[ZIGGURAT_LAYERS]; /* at the layer's outer edge */
} Ziggurat;

void ziggurat_build(Ziggurat *ziggurat);
double ziggurat_draw(const Ziggurat *ziggurat, Twister *twister);

#endif
