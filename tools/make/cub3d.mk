# A small cub3D with a switch for each fault, for `cubcast test` to examine.

CUB3D_OBJECTS := $(patsubst %.c,build/native/%.o,$(wildcard tests/cub3d/*.c))

# Older valgrinds cannot read the DWARF 5 of clang.
$(CUB3D_OBJECTS): LIBRARY_FLAGS = -gdwarf-4 -Itests $(XPM_FLAGS)
$(CUB3D_OBJECTS) $(CUB3D_OBJECTS:build/native/%.o=build/tidy/%.ok): | setup-xpm

build/cub3D: $(CUB3D_OBJECTS)
	$(call link,$(CC) $(LDFLAGS),$$(pkg-config --libs xpm x11) -lm)

build/sanitized/tester_picture_test: $(patsubst %,build/sanitized/tests/cub3d/%.o,draw player scene switches)
