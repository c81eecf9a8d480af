# The desktop program, played on a virtual X display. Other systems have none.

ifeq ($(shell uname),Linux)
CHECKS += desktop
endif
.PHONY: desktop
desktop: build/cubcast | setup-xvfb-run setup-xdotool ## play the desktop program under Xvfb
	@xvfb-run -a tests/desktop/smoke $<

# The unit test of its session takes in that part of the platform.
SESSION_TEST_OBJECTS := $(patsubst %,build/sanitized/src/platform/desktop/%.o,banner folders keys progress run_file session) \
	build/sanitized/tests/unit/desktop_session_test.o
$(SESSION_TEST_OBJECTS): LIBRARY_FLAGS += $(SDL_FLAGS)
$(SESSION_TEST_OBJECTS): | setup-sdl2
build/sanitized/desktop_session_test: $(SESSION_TEST_OBJECTS)
build/sanitized/desktop_session_test: TEST_LINK_FLAGS = $(SDL_LIBS)
