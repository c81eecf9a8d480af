# The bot that proves maps can be won.

CAMPAIGN := $(sort $(wildcard maps/campus-*.cub maps/medina-*.cub maps/tide-*.cub))

EPISODE := $(filter maps/tide-%,$(CAMPAIGN))

CHECKS += test-episode
.PHONY: bot record test-episode
bot: build/bot ## build/bot, which plays the maps that it is given

build/native/tests/bot/%.o: LIBRARY_FLAGS = -Itests
BOT_SOURCES := $(wildcard tests/bot/*.c tests/bot/program/*.c) \
	$(addprefix src/cli/,arguments.c loader.c save_file.c save_picture.c)
build/bot: $(BOT_SOURCES:%.c=build/native/%.o) $(NATIVE_LIBRARY)
	$(call link,$(CC) $(LDFLAGS),-lm)

# The other modes have a folder each.
record: build/bot ## record each campaign level in each mode that has no run in tests/replays
	@status=0; for mode in "" easy hard; do for map in $(CAMPAIGN); do \
		test -e tests/replays/$$mode/$$(basename $$map)rec || \
			build/bot $${mode:+--$$mode} --record tests/replays/$$mode $$map || status=1; \
	done; done; test $$status = 0 && echo "Every level has its recordings."

test-episode: build/bot ## the bot finds every secret of The Tide Works, and loses each level if it stands still
	@build/bot --onward --secrets $(firstword $(EPISODE)) >build/episode.txt || { cat build/episode.txt; exit 1; }
	@test "$$(grep -c ': won after' build/episode.txt)" = $(words $(EPISODE))
	@test "$$(build/bot --stand --attempts 10 $(EPISODE) | grep -c ': LOST after')" = $(words $(EPISODE))
	@echo "The bot wins $(words $(EPISODE)) levels in turn with all their secrets, and loses each if it stands still."
