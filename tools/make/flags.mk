# Compilers and their flags. Every object depends on this file.

VERSION := $(shell sed -n 's/^ *"version": "\(.*\)",/\1/p' package.json)
FLAGS_FILE := tools/make/flags.mk

# Looked up at each use, because the set-up may install clang while make runs.
ifeq ($(origin CC),default)
CC = $(shell command -v clang || echo cc)
endif
CCACHE := $(shell command -v ccache || true)
export CCACHE_NOHASHDIR := 1

# An enum constant is a plain int in C; newer clang objects to one beside a float only for C++'s sake.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wvla -Werror=implicit-function-declaration \
	-Wno-enum-float-conversion
# Replays give one hash everywhere only if floats round alike: no fused multiply-add, and never -ffast-math.
BASE_FLAGS = -std=gnu11 -D_GNU_SOURCE -DCUBCAST_VERSION='"$(VERSION)"' -ffp-contract=off -fno-math-errno \
	-Isrc -isystem "$(TOOLS)/include/stb" $(WARNINGS)
CPU_FLAGS := $(if $(filter x86_64 amd64,$(shell uname -m)),-march=x86-64-v2)
# The renderer chooses this file's code at run time, where the processor has AVX2.
build/native/src/render/wide.o build/sanitized/src/render/wide.o: LIBRARY_FLAGS = $(if $(CPU_FLAGS),-march=x86-64-v3)

NATIVE_FLAGS = $(BASE_FLAGS) $(CPU_FLAGS) -O3 -g $(CFLAGS)
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
SANITIZED_FLAGS = $(BASE_FLAGS) $(CPU_FLAGS) -Itests -O1 -g -fno-omit-frame-pointer $(SANITIZERS) $(CFLAGS)

# The set-up, not these, says when a library is missing.
SDL_FLAGS = $(patsubst -I%,-isystem %,$(shell sdl2-config --cflags 2>/dev/null))
SDL_LIBS = $(shell sdl2-config --libs)
DECODER_FLAGS = -isystem "$(TOOLS)/decoders/miniaudio" -isystem "$(TOOLS)/decoders/vorbis"
CMOCKA_FLAGS = $(shell pkg-config --cflags cmocka 2>/dev/null)
CMOCKA_LIBS = $(shell pkg-config --libs cmocka)
XPM_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags xpm 2>/dev/null))

# $(call compile,COMPILER AND FLAGS)
define compile
@mkdir -p $(@D)
@echo "  CC    $@"
@$(1) -MMD -MP -c $< -o $@
endef

# $(call archive,ARCHIVER). An archive also depends on its folders, which change when a source is removed.
define archive
@rm -f $@
@$(1) qcs $@ $(filter %.o,$^)
endef

# $(call link,COMPILER AND FLAGS,LIBRARIES)
define link
@mkdir -p $(@D)
@echo "  LINK  $@"
@$(1) $(filter %.o,$^) $(filter %.a,$^) $(2) -o $@
endef
