# The headers of the game that made this mod. For another's: make ROCKETMANCER_INCLUDE=FOLDER
# The path goes by way of the environment, so that it can have any characters in it.
define ROCKETMANCER_INCLUDE ?=
@PATH@
endef
export ROCKETMANCER_INCLUDE

CFLAGS ?= -O2 -g -Wall -Wextra

# There is no library to link: the game itself supplies the rkt_ functions.
mod.so: $(wildcard *.c *.h)
	$(CC) -std=c11 $(CFLAGS) -I"$$ROCKETMANCER_INCLUDE" -shared -fPIC -o $@ $(filter %.c,$^) -lm

.PHONY: clean
clean:
	rm -f mod.so
