/* Installing a build in the scratch folder. */
#ifndef INSTALLING_H
#define INSTALLING_H

/* Installs it somewhere else first and then moves the tree, so that no path in it can be fixed. */
void install_and_move(const char *build, const char *to);

#endif
