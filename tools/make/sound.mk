# The test and the fuzzer of sound files also take in the desktop's decoders, and the test its loader.

SOUND_FILE_OBJECTS := $(patsubst %,src/platform/%.o,wav desktop/decoders desktop/sound_file)
SOUND_FUZZ_OBJECTS := $(SOUND_FILE_OBJECTS:%=build/fuzz/%)
SOUND_TEST_OBJECTS := $(addprefix build/sanitized/,$(SOUND_FILE_OBJECTS) src/platform/speaker.o \
	src/platform/desktop/sound_loader.o tests/unit/sound_file_test.o)

$(SOUND_TEST_OBJECTS) $(SOUND_FUZZ_OBJECTS): LIBRARY_FLAGS += $(SDL_FLAGS) $(DECODER_FLAGS)
$(SOUND_TEST_OBJECTS) $(SOUND_FUZZ_OBJECTS): | setup-sdl2 setup-decoders
# The libraries' shifts and overflows are not ours to mend. Their use of memory is still checked.
build/sanitized/src/platform/desktop/decoders.o build/fuzz/src/platform/desktop/decoders.o: \
	LIBRARY_FLAGS += -fno-sanitize=undefined,float-cast-overflow
build/sanitized/sound_file_test: $(SOUND_TEST_OBJECTS)
build/fuzz/sound_fuzz: $(SOUND_FUZZ_OBJECTS)
build/sanitized/sound_file_test build/fuzz/sound_fuzz: TEST_LINK_FLAGS = $(SDL_LIBS)
