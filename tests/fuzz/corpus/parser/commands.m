#!/bin/glame
hold on
clear -x a* 'b c' "c" f(1, 2) % café â€™
function f
function g
