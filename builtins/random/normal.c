/* builtins/random/normal.c: building the ziggurat, and drawing from it. */
#include "builtins/random/normal.h"

#include <math.h>
#include <stdbool.h>

/* Where the tail starts, and the area of a layer, for 256 layers. */
static const double TAIL_START = 3.6541528853610088;
static const double LAYER_AREA = 0.00492867323399;

static double bell(double x)
{
    return exp(-0.5 * x * x);
}

static void set_layer(Ziggurat *ziggurat, int layer, double width, double inner_width)
{
    ziggurat->scale[layer] = width * 0x1p-53;
    ziggurat->inner[layer] = (int64_t)(inner_width / width * 0x1p53);
    ziggurat->density[layer] = bell(width);
}

void ziggurat_build(Ziggurat *ziggurat)
{
    set_layer(ziggurat, 0, LAYER_AREA / bell(TAIL_START), TAIL_START);
    ziggurat->density[0] = 1; /* the top of layer 1 */
    double width = TAIL_START;
    for (int layer = ZIGGURAT_LAYERS - 1; layer > 0; layer--) {
        double above = layer > 1 ? sqrt(-2 * log(LAYER_AREA / width + bell(width))) : 0;
        set_layer(ziggurat, layer, width, above);
        width = above;
    }
}

static double draw_tail(Twister *twister)
{
    for (;;) {
        double excess = -log(twister_double(twister)) / TAIL_START;
        if (-2 * log(twister_double(twister)) > excess * excess)
            return TAIL_START + excess;
    }
}

double ziggurat_draw(const Ziggurat *ziggurat, Twister *twister)
{
    for (;;) {
        int64_t bits = twister_word(twister);
        bits |= (int64_t)(twister_word(twister) & 0x3fffff) << 32;
        int64_t magnitude = bits >> 1;
        int layer = (int)(magnitude % ZIGGURAT_LAYERS);
        double x = (double)(magnitude * (1 - 2 * (bits & 1))) * ziggurat->scale[layer];
        if (magnitude < ziggurat->inner[layer])
            return x;
        if (layer == 0) {
            bool is_negative = magnitude & ZIGGURAT_LAYERS;
            return is_negative ? -draw_tail(twister) : draw_tail(twister);
        }
        double low = ziggurat->density[layer], high = ziggurat->density[layer - 1];
        if (low + (high - low) * twister_double(twister) < bell(x))
            return x;
    }
}
