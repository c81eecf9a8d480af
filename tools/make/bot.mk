# The bot that proves maps can be won.

.PHONY: bot
bot: build/bot ## build/bot, which plays the maps that it is given

build/native/tests/bot/%.o: LIBRARY_FLAGS = -Itests
build/bot: $(patsubst %.c,build/native/%.o,$(wildcard tests/bot/*.c) src/cli/arguments.c src/cli/loader.c) $(NATIVE_LIBRARY)
	$(call link,$(CC) $(LDFLAGS),-lm)

# This test runs the program itself, on a recording of the bot.
unit-game_commands: build/cubcast
