# The test of sound files also takes in the desktop's decoders and its loader.

SOUND_TEST_OBJECTS := $(patsubst %,build/sanitized/src/platform/%.o,speaker wav desktop/decoders desktop/sound_file \
	desktop/sound_loader)
SOUND_TEST_OBJECTS += build/sanitized/tests/unit/sound_file_test.o

$(SOUND_TEST_OBJECTS): LIBRARY_FLAGS += $(SDL_FLAGS) $(DECODER_FLAGS)
$(SOUND_TEST_OBJECTS): | setup-sdl2 setup-decoders
# The libraries' shifts and overflows are not ours to mend. Their use of memory is still checked.
build/sanitized/src/platform/desktop/decoders.o: LIBRARY_FLAGS += -fno-sanitize=undefined,float-cast-overflow
build/sanitized/sound_file_test: $(SOUND_TEST_OBJECTS)
build/sanitized/sound_file_test: TEST_LINK_FLAGS = $(SDL_LIBS)
