# The commands that need no window, for a school machine: any C compiler will do, with no root, SDL or Node.

CLI_SOURCES := $(filter-out src/app/% src/audio/% src/edit/% src/net/% src/cli/play.c, \
	$(CORE_SOURCES) $(TESTER_SOURCES) $(wildcard src/cli/*.c))
# No -march, so that old compilers and processors serve. Warnings are for `make native` to give.
CLI_FLAGS = $(filter-out $(WARNINGS),$(BASE_FLAGS)) -DCUBCAST_HEADLESS $(CLI_OPTIMISE) $(CFLAGS)
CLI_LIBRARIES := -pthread -ldl -lm
CLI_RULES := tools/make/cli.mk

# A student waits for this build, so only the code that runs for each pixel gets the slower passes.
CLI_OPTIMISE := -O1
CLI_HOT_SOURCES := $(filter src/image/% src/convert/% src/raster/% src/render/% src/tester/%,$(CLI_SOURCES))
$(CLI_HOT_SOURCES:%.c=build/cli/%.o) $(CLI_SOURCES:%.c=build/portable/%.o): CLI_OPTIMISE := -O2

.PHONY: cli portable setup-portable-gcc test-cli
cli: build/cubcast-cli ## build/cubcast-cli: check, test, convert and the other commands, with cc alone

build/cli/%.o: %.c $(FLAGS_FILE) $(CLI_RULES) | setup-stb setup-compiler
	$(call compile,$(CCACHE) $(CC) $(CLI_FLAGS))

build/cubcast-cli: $(CLI_SOURCES:%.c=build/cli/%.o)
	$(call link,$(CC) $(LDFLAGS),$(CLI_LIBRARIES))

CHECKS += test-cli
test-cli: build/cubcast-cli ## test that program on its own, away from the maps and art
	@tests/cli/alone $<

# Linked against an old glibc, it starts on every newer one. It cannot be static, since `test` loads X11's library.
PORTABLE_CC := "$(TOOLS)/portable-gcc/bin/x86_64-conda-linux-gnu-gcc"
portable: build/cubcast-linux-x86_64 ## build/cubcast-linux-x86_64, the same for any Linux with glibc 2.17 or later
	@tests/cli/alone $<

setup-portable-gcc:
	@tools/setup/portable-gcc

build/portable/%.o: %.c $(FLAGS_FILE) $(CLI_RULES) | setup-stb setup-portable-gcc
	$(call compile,$(PORTABLE_CC) $(CLI_FLAGS))

build/cubcast-linux-x86_64: $(CLI_SOURCES:%.c=build/portable/%.o)
	$(call link,$(PORTABLE_CC) -s,$(CLI_LIBRARIES))
