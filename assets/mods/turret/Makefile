# The game's headers. For a copy of this mod that lives elsewhere: make ROCKETMANCER_INCLUDE=FOLDER
ROCKETMANCER_INCLUDE ?= ../../../include
export ROCKETMANCER_INCLUDE

CFLAGS ?= -O2 -g -Wall -Wextra

# The game itself supplies the rkt_ functions, and each system has its own way of being told so.
SYSTEM := $(shell $(CC) -dumpmachine)
ifneq ($(findstring mingw,$(SYSTEM))$(findstring windows,$(SYSTEM)),)
LIBRARY = mod.dll
LINK = -static "$$ROCKETMANCER_INCLUDE/../lib/rocketmancer.exe.a"
else ifneq ($(findstring apple,$(SYSTEM)),)
LIBRARY = mod.so
LINK = -undefined dynamic_lookup
else
LIBRARY = mod.so
LINK = -fPIC -lm
endif

# Without -ffp-contract=off, some processors would round differently, and play another match.
$(LIBRARY): $(wildcard *.c *.h)
	$(CC) -std=c11 -ffp-contract=off $(CFLAGS) -I"$$ROCKETMANCER_INCLUDE" \
	    -shared -o $@ $(filter %.c,$^) $(LINK)

.PHONY: clean
clean:
	rm -f $(LIBRARY)
