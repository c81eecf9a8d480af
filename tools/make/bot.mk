# The bot that proves maps can be won.

CAMPAIGN := $(sort $(wildcard maps/campus-*.cub maps/medina-*.cub maps/tide-*.cub))

.PHONY: bot record
bot: build/bot ## build/bot, which plays the maps that it is given

build/native/tests/bot/%.o: LIBRARY_FLAGS = -Itests
BOT_SOURCES := $(wildcard tests/bot/*.c tests/bot/program/*.c) $(addprefix src/cli/,arguments.c loader.c save_picture.c)
build/bot: $(BOT_SOURCES:%.c=build/native/%.o) $(NATIVE_LIBRARY)
	$(call link,$(CC) $(LDFLAGS),-lm)

# The other modes have a folder each.
record: build/bot ## record each campaign level in each mode that has no run in tests/replays
	@status=0; for mode in "" easy hard; do for map in $(CAMPAIGN); do \
		test -e tests/replays/$$mode/$$(basename $$map)rec || \
			build/bot $${mode:+--$$mode} --record tests/replays/$$mode $$map || status=1; \
	done; done; test $$status = 0 && echo "Every level has its recordings."

# This test runs the program itself, on a recording of the bot.
unit-game_commands: build/cubcast
