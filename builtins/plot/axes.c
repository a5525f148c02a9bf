/* builtins/plot/axes.c: the calls that label axes and set how they look. */
#include "builtins/plot/dispatch.h"

BUILTIN(title, ARGS(0, MANY), OUTS(MANY),
        "title(TEXT, NAME, VALUE, ...)\n"
        "H = xlabel(AX, TEXT, ...)\n"
        "ylabel(...), zlabel(...), sgtitle(...)\n"
        "text(X, Y, TEXT, ...)",
        "Labels the axes, the whole figure (sgtitle) or a point (text). A cell gives several\n"
        "lines. TeX's ^, _ and Greek letters work, unless Interpreter is \"none\".")
{
    plot_dispatch(G, call, "__plot_label__");
}
ALIAS(title, "xlabel", "ylabel", "zlabel", "sgtitle", "suptitle", "text");

BUILTIN(legend, ARGS(0, MANY), OUTS(MANY),
        "legend(TEXT, ...)\n"
        "H = legend(HANDLES, TEXTS, \"Location\", WHERE)\n"
        "legend show, legend off, legend boxoff",
        "Names the plots in order, or by their DisplayName. WHERE is a compass point such as\n"
        "\"northwest\" or \"eastoutside\".")
{
    plot_dispatch(G, call, "__plot_legend__");
}

BUILTIN(axis, ARGS(0, MANY), OUTS(MANY),
        "axis([XMIN, XMAX, YMIN, YMAX])\n"
        "axis WORD ...\n"
        "LIMITS = axis()",
        "Sets or gives the limits. The words are auto, manual, tight, equal, square, image,\n"
        "normal, ij, xy, on and off.")
{
    plot_dispatch(G, call, "__plot_axis__");
}

BUILTIN(xlim, ARGS(0, MANY), OUTS(MANY),
        "xlim([LOW, HIGH])\n"
        "xlim auto\n"
        "LIMITS = xlim()\n"
        "ylim(...), zlim(...), clim(...)\n"
        "xticks(VALUES), xticklabels(TEXTS), xtickangle(DEGREES)",
        "Sets or gives the limits or ticks of one axis, or the limits of colours. An infinite\n"
        "limit follows the data.")
{
    plot_dispatch(G, call, "__plot_ruler__");
}
ALIAS(xlim, "ylim", "zlim", "clim", "caxis", "xticks", "yticks", "zticks", "xticklabels",
      "yticklabels", "zticklabels", "xtickangle", "ytickangle");

BUILTIN(hold, ARGS(0, MANY), OUTS(MANY),
        "hold on, hold off, hold\n"
        "grid on, grid off, grid minor, grid\n"
        "box on, box off, box",
        "Switches whether new plots join the old, the grid, or the frame. With no word it\n"
        "toggles.")
{
    plot_dispatch(G, call, "__plot_switch__");
}
ALIAS(hold, "grid", "box");

BUILTIN(view, ARGS(0, MANY), OUTS(MANY),
        "view(AZIMUTH, ELEVATION)\n"
        "view(2), view(3)\n"
        "[AZIMUTH, ELEVATION] = view()",
        "Sets or gives the direction from which the axes are seen, in degrees.")
{
    plot_dispatch(G, call, "__plot_view__");
}

BUILTIN(colormap, ARGS(0, MANY), OUTS(MANY),
        "colormap(MAP)\n"
        "colormap NAME\n"
        "MAP = colormap()\n"
        "colorbar, colorbar off\n"
        "shading flat, shading interp, shading faceted",
        "colormap sets the rows of red, green and blue that stand for values, colorbar shows\n"
        "their scale, and shading says whether surfaces have edges.")
{
    plot_dispatch(G, call, "__plot_colouring__");
}
ALIAS(colormap, "colorbar", "shading");

BUILTIN(gray, ARGS(0, MANY), OUTS(MANY),
        "MAP = gray()\n"
        "MAP = gray(N)\n"
        "jet(N), hot(N), hsv(N), viridis(N), lines(N), ...",
        "A colour map of N rows of red, green and blue, by default 256.")
{
    plot_dispatch_query(G, call, "__plot_map__");
}
ALIAS(gray, "jet", "hsv", "hot", "cool", "parula", "viridis", "lines", "bone", "copper", "autumn",
      "spring", "summer", "winter", "pink", "prism", "turbo", "colorcube");
