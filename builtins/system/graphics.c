/* builtins/system/graphics.c: the names of the plot functions, so that a script that plots runs on.
 *
 * Nothing is drawn, and the user is told so once. */
#include <string.h>

#include "builtins/builtin.h"
#include "builtins/system/graphics_handle.h"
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

BUILTIN(plot, ARGS(0, MANY), OUTS(MANY), "plot(...)\nH = figure(...)",
        "Plotting is not available. This and the other graphics calls warn once, draw nothing and\n"
        "return a handle that ignores what is set in it, so that the script goes on.")
{
    warn_once(G, call);
    for (int i = 0; i < call->nargout; i++)
        call->out[i] = graphics_property(G, call->name);
}
ALIAS(plot, "figure", "semilogx", "semilogy", "loglog", "plot3", "plotyy", "hold", "xlabel");
ALIAS(plot, "ylabel", "zlabel", "title", "sgtitle", "legend", "axis", "axes", "grid", "box");
ALIAS(plot, "subplot", "tiledlayout", "nexttile", "close", "clf", "cla", "shg", "set");
ALIAS(plot, "gca", "gcf", "gco", "groot", "drawnow", "bar", "barh", "bar3", "area", "pie", "stem");
ALIAS(plot, "stem3", "stairs", "errorbar", "histogram", "scatter", "scatter3", "polar");
ALIAS(plot, "polarplot", "quiver", "quiver3", "fplot", "ezplot", "image", "imagesc", "imshow");
ALIAS(plot, "pcolor", "spy", "contour", "contourf", "contour3", "clabel", "mesh", "meshc", "surf");
ALIAS(plot, "surfc", "trimesh", "trisurf", "triplot", "waterfall", "fill", "patch", "line");
ALIAS(plot, "rectangle", "text", "annotation", "xline", "yline", "xlim", "ylim", "zlim", "caxis");
ALIAS(plot, "clim", "xticks", "yticks", "zticks", "xticklabels", "yticklabels", "xtickangle");
ALIAS(plot, "yyaxis", "daspect", "pbaspect", "view", "rotate3d", "zoom", "shading", "light");
ALIAS(plot, "camlight", "lighting", "material", "colorbar", "colormap", "linkaxes");
ALIAS(plot, "print", "saveas", "savefig");
ALIAS(plot, "exportgraphics", "orient", "getframe", "waitbar", "waitforbuttonpress");
ALIAS(plot, "graphics_toolkit", "newplot", "surface", "surfl", "meshz", "fill3", "pie3", "slice");
ALIAS(plot, "ribbon", "comet", "comet3", "compass", "feather", "rose", "gplot", "plotmatrix");
ALIAS(plot, "ezplot3", "ezmesh", "ezsurf", "ezcontour", "ezpolar", "fsurf", "fmesh", "fcontour");
ALIAS(plot, "heatmap", "boxplot", "streamline", "tetramesh", "hidden", "whitebg", "brighten");
ALIAS(plot, "alpha", "pan", "refresh", "movie", "movegui", "copyobj", "hggroup", "hgexport");
ALIAS(plot, "hgsave", "datetick", "subtitle", "suptitle", "ytickangle", "zticklabels", "camorbit");
ALIAS(plot, "xtickformat", "ytickformat", "campos", "camzoom", "lightangle", "colororder");
ALIAS(plot, "fontsize", "uistack", "loglogerr", "semilogxerr", "semilogyerr", "rticks");

BUILTIN(get, ARGS(1, 2), OUTS(1), "VALUE = get(H, PROPERTY)",
        "Since nothing is drawn: the limits, ticks, position or colours of empty axes, or else a\n"
        "handle such as plot gives.")
{
    warn_once(G, call);
    bool is_named = call->nargin == 2 && value_is_string(call->arg[1]);
    call->out[0] = graphics_property(G, is_named ? arg_string(G, call, 1) : "");
}

BUILTIN(findobj, ARGS(0, MANY), OUTS(1), "H = findobj(...)\nH = allchild(PARENT)",
        "No handles, since nothing is drawn.")
{
    call->out[0] = empty_value(G);
}
ALIAS(findobj, "findall", "allchild");

BUILTIN(ishandle, ARGS(0, 1), OUTS(1), "TF = ishandle(H)\nTF = ishold()",
        "False, since no figure is ever open.")
{
    Shape shape = call->nargin ? value_shape(call->arg[0]) : shape_matrix(1, 1);
    call->out[0] = array_value(array_zeros(G, TYPE_LOGICAL, &shape));
}
ALIAS(ishandle, "ishghandle", "isgraphics", "isfigure", "isaxes", "ishold", "have_window_system");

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
ALIAS(gray, "autumn", "spring", "summer", "winter", "pink", "prism", "turbo", "colorcube");

SANDBOX_SAFE(plot, get, findobj, ishandle, gray);
