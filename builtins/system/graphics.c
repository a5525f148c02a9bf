/* builtins/system/graphics.c: the names of the plot functions, so that a script that plots runs on.
 *
 * Nothing is drawn, and the user is told so once. */
#include <string.h>

#include "builtins/builtin.h"
#include "vm/module.h"
#include "vm/warning.h"

static const Module warned_module = {.bytes = sizeof(bool)};

/* Scripts start with 'close all' whether or not they plot. */
static void warn_once(Glame *G, const Call *call)
{
    bool *warned = module_state(G, &warned_module);
    if (*warned || strcmp(call->name, "close") == 0)
        return;
    *warned = true;
    warning_issue(G, "glame:graphics:unavailable",
                  "%s: plotting is not available; this and later plot calls do nothing",
                  call->name);
}

/* Scripts index into the limits that they ask for, so those are the limits of empty axes. */
static Value stand_in(Glame *G, const char *name)
{
    size_t length = strlen(name);
    bool is_axis = strcmp(name, "axis") == 0;
    if (!is_axis && !(length == 4 && strcmp(name + 1, "lim") == 0))
        return empty_value(G);
    Array *limits = array_matrix(G, TYPE_DOUBLE, 1, is_axis ? 4 : 2);
    for (size_t i = 0; i < limits->count; i++)
        ((double *)limits->data)[i] = (double)(i % 2);
    return array_value(limits);
}

BUILTIN(plot, ARGS(0, MANY), OUTS(MANY), "plot(...)\nH = figure(...)",
        "Plotting is not available. This and the other graphics calls warn once, draw nothing and\n"
        "return [], or limits of 0 and 1 from axis and xlim, so that the script goes on.")
{
    warn_once(G, call);
    for (int i = 0; i < call->nargout; i++)
        call->out[i] = stand_in(G, call->name);
}
ALIAS(plot, "figure", "semilogx", "semilogy", "loglog", "plot3", "plotyy", "hold", "xlabel");
ALIAS(plot, "ylabel", "zlabel", "title", "sgtitle", "legend", "axis", "axes", "grid", "box");
ALIAS(plot, "subplot", "tiledlayout", "nexttile", "close", "clf", "cla", "shg", "set", "get");
ALIAS(plot, "gca", "gcf", "gco", "groot", "drawnow", "bar", "barh", "bar3", "area", "pie", "stem");
ALIAS(plot, "stem3", "stairs", "errorbar", "histogram", "scatter", "scatter3", "polar");
ALIAS(plot, "polarplot", "quiver", "quiver3", "fplot", "ezplot", "image", "imagesc", "imshow");
ALIAS(plot, "pcolor", "spy", "contour", "contourf", "contour3", "clabel", "mesh", "meshc", "surf");
ALIAS(plot, "surfc", "trimesh", "trisurf", "triplot", "waterfall", "fill", "patch", "line");
ALIAS(plot, "rectangle", "text", "annotation", "xline", "yline", "xlim", "ylim", "zlim", "caxis");
ALIAS(plot, "clim", "xticks", "yticks", "zticks", "xticklabels", "yticklabels", "xtickangle");
ALIAS(plot, "yyaxis", "daspect", "pbaspect", "view", "rotate3d", "zoom", "shading", "light");
ALIAS(plot, "camlight", "lighting", "material", "colorbar", "colormap", "linkaxes", "findobj");
ALIAS(plot, "findall", "ishold", "ishandle", "ishghandle", "print", "saveas", "savefig");
ALIAS(plot, "exportgraphics", "orient", "getframe", "waitbar", "waitforbuttonpress");
ALIAS(plot, "graphics_toolkit");

BUILTIN(gray, ARGS(0, 1), OUTS(1), "MAP = gray()\nMAP = gray(N)",
        "N rows of red, green and blue, by default 256, from black to white. Since nothing is\n"
        "drawn, the other colour maps, such as jet, warn as plot does and give these greys too.")
{
    size_t count = call->nargin ? arg_count(G, call, 0) : 256;
    if (strcmp(call->name, "gray") != 0)
        warn_once(G, call);
    Array *map = array_matrix(G, TYPE_DOUBLE, count, 3);
    for (size_t i = 0; i < map->count; i++)
        ((double *)map->data)[i] = count > 1 ? (double)(i % count) / (double)(count - 1) : 0;
    call->out[0] = array_value(map);
}
ALIAS(gray, "jet", "hsv", "hot", "cool", "parula", "viridis", "lines", "bone", "copper");
