/* builtins/plot/figures.c: the calls that make, find, change and output figures. */
#include "builtins/plot/dispatch.h"
#include "builtins/plot/tree.h"
#include "builtins/system/gnuplot.h"

BUILTIN(figure, ARGS(0, MANY), OUTS(MANY),
        "figure, figure(N)\n"
        "H = figure(NAME, VALUE, ...)\n"
        "H = gcf()\n"
        "clf, close, close(H), close all",
        "figure makes a figure or selects one, gcf gives the current one, clf empties it and\n"
        "close removes it. Nothing is drawn until print, saveas or drawnow.")
{
    plot_dispatch(G, call, "__plot_figure__");
}
ALIAS(figure, "gcf", "clf", "close");

BUILTIN(subplot, ARGS(0, MANY), OUTS(MANY),
        "AX = subplot(ROWS, COLUMNS, PLACES)\n"
        "AX = axes(NAME, VALUE, ...)\n"
        "AX = gca()\n"
        "cla\n"
        "tiledlayout(ROWS, COLUMNS), nexttile",
        "subplot makes or selects the axes at some places of a grid, counted along the rows.\n"
        "gca gives the current axes, and cla empties them.")
{
    plot_dispatch(G, call, "__plot_subplot__");
}
ALIAS(subplot, "axes", "gca", "newplot", "cla", "tiledlayout", "nexttile");

BUILTIN(set, ARGS(0, MANY), OUTS(MANY),
        "set(H, NAME, VALUE, ...)\n"
        "H.NAME = VALUE",
        "Sets properties of figures, axes and plots. Those that are not drawn are kept for get.")
{
    plot_dispatch(G, call, "__plot_set__");
}

BUILTIN(get, ARGS(0, MANY), OUTS(MANY),
        "VALUE = get(H, NAME)\n"
        "VALUE = H.NAME",
        "A property of a figure, axes or plot; a cell of them for several handles. An unknown\n"
        "one reads as a handle to nothing, which takes any subscript or assignment.")
{
    plot_dispatch_query(G, call, "__plot_get__");
}

BUILTIN(findobj, ARGS(0, MANY), OUTS(MANY),
        "H = findobj(NAME, VALUE, ...)\n"
        "H = findobj(PARENT, ...)\n"
        "H = allchild(PARENT)",
        "The handles with these properties, newest first.")
{
    plot_dispatch_query(G, call, "__plot_find__");
}
ALIAS(findobj, "findall", "allchild");

BUILTIN(ishandle, ARGS(0, MANY), OUTS(MANY),
        "TF = ishandle(H)\n"
        "TF = isfigure(H), isaxes(H)\n"
        "TF = ishold()\n"
        "TF = have_window_system()",
        "Whether handles are alive, whether hold is on, or whether there is a display.")
{
    plot_dispatch_query(G, call, "__plot_test__");
}
ALIAS(ishandle, "ishghandle", "isvalid", "isgraphics", "isfigure", "isaxes", "ishold",
      "have_window_system");

BUILTIN(print, ARGS(0, MANY), OUTS(MANY),
        "print(FILE)\n"
        "print(H, FILE, \"-dpng\", \"-r300\", \"-S800,600\")\n"
        "saveas(H, FILE, FORMAT)\n"
        "exportgraphics(H, FILE)",
        "Has gnuplot draw a figure in a PNG, SVG, PDF, EPS or JPEG file, as the option or the\n"
        "extension says. If that fails, an old file stays as it was.")
{
    plot_dispatch(G, call, "__plot_print__");
}
ALIAS(print, "saveas", "exportgraphics");

BUILTIN(drawnow, ARGS(0, MANY), OUTS(0), "drawnow",
        "Shows each figure that has changed in a window, if there is a display.")
{
    if (gnuplot_has_window(G) || (plot_has_figures(G) && gnuplot_has_display(G)))
        plot_dispatch(G, call, "__plot_show__");
}
ALIAS(drawnow, "shg", "refresh");
