# The benchmark of the file readers.

BENCHES += bench-readers
.PHONY: bench-readers
bench-readers: build/native/reader_bench ## time the map and XPM readers
	@$<

build/native/tests/bench/reader_bench.o: LIBRARY_FLAGS = $(XPM_FLAGS)
build/native/tests/bench/reader_bench.o: | setup-xpm
build/native/reader_bench: build/native/tests/bench/reader_bench.o $(NATIVE_LIBRARY)
	$(call link,$(CC),$(shell pkg-config --libs xpm) -lm)
