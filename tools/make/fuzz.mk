# Each tests/fuzz/NAME_fuzz.c is a libFuzzer target that starts from the files in tests/fuzz/NAME.
# What it learns stays in build/fuzz/NAME, and an input that fails is saved as build/fuzz/NAME-crash-*.

FUZZERS := $(or $(T),$(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c)))
FUZZ_SECONDS ?= 600
FUZZ_CC = $(shell tools/setup/locate libfuzzer-clang)
FUZZ_LIBRARY := build/fuzz/libcubcast.a

.PHONY: fuzz $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%) ## fuzz each reader for FUZZ_SECONDS; T="NAME..." picks some

$(FUZZERS:%=fuzz-%): fuzz-%: build/fuzz/%_fuzz
	@mkdir -p build/fuzz/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=8192 -artifact_prefix=build/fuzz/$*- \
		$(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) build/fuzz/$* $(wildcard tests/fuzz/$*)

build/fuzz/%.o: %.c $(FLAGS_FILE) | setup-stb setup-libfuzzer-clang
	$(call compile,$(CCACHE) $(FUZZ_CC) $(SANITIZED_FLAGS) -fsanitize=fuzzer-no-link $(LIBRARY_FLAGS))

$(FUZZ_LIBRARY): $(CORE_SOURCES:%.c=build/fuzz/%.o) $(CORE_FOLDERS)
	$(call archive,$(AR))

$(FUZZERS:%=build/fuzz/%_fuzz): build/fuzz/%_fuzz: build/fuzz/tests/fuzz/%_fuzz.o $(FUZZ_LIBRARY)
	$(call link,$(FUZZ_CC) $(SANITIZERS) -fsanitize=fuzzer,$(TEST_LINK_FLAGS) -lm)

build/fuzz/progress_fuzz: build/fuzz/src/platform/desktop/progress.o
build/fuzz/valgrind_fuzz: build/fuzz/src/tester/parser/valgrind_log.o
