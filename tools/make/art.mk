# The art generator. It has flags of its own, so that no choice of CPU changes a pixel.

ART_SOURCES := $(wildcard tools/art/*.c tools/art/*/*.c) src/base/arena.c src/image/color_set.c src/image/xpm_write.c
ART_OBJECTS := $(ART_SOURCES:%.c=build/art-objects/%.o)
ART_FLAGS := -std=gnu11 -O2 -ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Isrc -Itools/art

.PHONY: art
art: build/art ## repaint textures/; ONLY=campus/ picks pictures by a part of their name
	@mkdir -p textures
	build/art textures $(ONLY)

build/art: $(ART_OBJECTS)
	$(CC) $^ -lm -o $@

build/art-objects/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ART_FLAGS) -MMD -MP -c $< -o $@

build/tidy/tools/art/%.ok: TIDY_TARGET = -Itools/art
