# The desktop program.

NATIVE_LIBRARY := build/native/libcubcast.a
DESKTOP_SOURCES := $(wildcard src/cli/*.c src/platform/*.c src/platform/desktop/*.c)
SDL_OBJECTS := $(patsubst %.c,build/native/%.o,$(filter src/platform/% src/cli/play.c,$(DESKTOP_SOURCES)))

.PHONY: native
native: build/cubcast ## build/cubcast, the desktop game and its commands

$(SDL_OBJECTS): LIBRARY_FLAGS = $(SDL_FLAGS) $(DECODER_FLAGS)
$(SDL_OBJECTS): | setup-sdl2 setup-decoders
build/native/%.o: %.c $(FLAGS_FILE) | setup-stb setup-compiler
	$(call compile,$(CCACHE) $(CC) $(NATIVE_FLAGS) $(LIBRARY_FLAGS))

$(NATIVE_LIBRARY): $(patsubst %.c,build/native/%.o,$(CORE_SOURCES) $(TESTER_SOURCES)) $(CORE_FOLDERS) $(TESTER_FOLDERS)
	$(call archive,$(AR))

build/cubcast: $(DESKTOP_SOURCES:%.c=build/native/%.o) $(NATIVE_LIBRARY)
	$(call link,$(CC) $(LDFLAGS),$(SDL_LIBS) -pthread -ldl -lm)
