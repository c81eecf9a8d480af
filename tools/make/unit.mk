# Each tests/unit/NAME_test.c is a cmocka program, run from the top folder under AddressSanitizer and UBSan.

SANITIZED_LIBRARY := build/sanitized/libcubcast.a
SUPPORT_FOLDERS := $(wildcard tests/unit/support tests/bot)
SUPPORT_SOURCES := $(wildcard $(SUPPORT_FOLDERS:=/*.c))
UNIT_TESTS := $(or $(T),$(patsubst tests/unit/%_test.c,%,$(wildcard tests/unit/*_test.c)))

CHECKS += unit
.PHONY: unit $(UNIT_TESTS:%=unit-%)
unit: $(UNIT_TESTS:%=unit-%) ## the unit tests; T="NAME..." picks some

# A test prints when it has ended, so that two which run at once do not mix their lines.
$(UNIT_TESTS:%=unit-%): unit-%: build/sanitized/%_test
	@UBSAN_OPTIONS=print_stacktrace=1 $< >$<.log 2>&1; status=$$?; cat $<.log; test $$status = 0

build/sanitized/%.o: %.c $(FLAGS_FILE) | setup-stb setup-clang-sanitizers setup-cmocka
	$(call compile,$(CCACHE) $(CC) $(SANITIZED_FLAGS) $(CMOCKA_FLAGS) $(LIBRARY_FLAGS))

$(SANITIZED_LIBRARY): $(patsubst %.c,build/sanitized/%.o,$(CORE_SOURCES) $(TESTER_SOURCES) $(SUPPORT_SOURCES)) \
		$(CORE_FOLDERS) $(TESTER_FOLDERS) $(SUPPORT_FOLDERS)
	$(call archive,$(AR))

$(UNIT_TESTS:%=build/sanitized/%_test): build/sanitized/%_test: build/sanitized/tests/unit/%_test.o $(SANITIZED_LIBRARY)
	$(call link,$(CC) $(SANITIZERS),$(CMOCKA_LIBS) $(TEST_LINK_FLAGS) -pthread -ldl -lm)

PROGRAM_TESTS := $(shell grep -lE 'support/program.h|build/cubcast' tests/unit/*_test.c)
$(PROGRAM_TESTS:tests/unit/%_test.c=unit-%): build/cubcast

# stb_image_resize2 reaches a table through a pointer that lies before it, and copies floats in unaligned pairs.
build/sanitized/src/convert/resize.o build/fuzz/src/convert/resize.o: LIBRARY_FLAGS = -fno-sanitize=bounds,alignment

ifeq ($(shell uname),Linux)
build/sanitized/map_memory_test: TEST_LINK_FLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
endif
