# Draws the times that tables.py has gathered: gnuplot -c plot.gnuplot DATA PNG
set terminal pngcairo size 760,440 font "sans,11"
set output ARG2
set title "The swarm scene: time for one tick"
set logscale xy
set xlabel "Bodies"
set ylabel "Milliseconds (median)"
set format xy "%g"
set grid
set key top left reverse Left
set arrow from graph 0, first 16.7 to graph 1, first 16.7 nohead dashtype 2
set label "one frame at 60 Hz" at graph 0.3, first 26
plot for [i = 0:3] ARG1 index i using 1:2 with linespoints linewidth 2 pointtype 7 title columnhead(1)
