# The bot that proves maps can be won.

CAMPAIGN := $(sort $(wildcard maps/campus-*.cub maps/medina-*.cub))
UNRECORDED := $(filter-out $(patsubst tests/replays/%.cubrec,maps/%.cub,$(wildcard tests/replays/*.cubrec)),$(CAMPAIGN))

.PHONY: bot record
bot: build/bot ## build/bot, which plays the maps that it is given

build/native/tests/bot/%.o: LIBRARY_FLAGS = -Itests
BOT_SOURCES := $(wildcard tests/bot/*.c tests/bot/program/*.c) $(addprefix src/cli/,arguments.c loader.c save_picture.c)
build/bot: $(BOT_SOURCES:%.c=build/native/%.o) $(NATIVE_LIBRARY)
	$(call link,$(CC) $(LDFLAGS),-lm)

record: build/bot ## record each campaign level that has no run in tests/replays
	@$(if $(UNRECORDED),build/bot --record tests/replays $(UNRECORDED),echo "Every level has its recording.")

# This test runs the program itself, on a recording of the bot.
unit-game_commands: build/cubcast
