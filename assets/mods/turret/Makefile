# The game's headers. For a copy of this mod that lives elsewhere: make ROCKETMANCER_INCLUDE=FOLDER
ROCKETMANCER_INCLUDE ?= ../../../include
CFLAGS ?= -O2 -g -Wall -Wextra

mod.so: mod.c
	$(CC) -std=c11 $(CFLAGS) -I"$(ROCKETMANCER_INCLUDE)" -shared -fPIC -o $@ mod.c -lm
