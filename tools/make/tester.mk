# `cubcast test`, tried on the parser of the small cub3D. It needs Xvfb and valgrind, so only Linux runs it.

CHECKS += $(if $(filter Linux,$(shell uname)),tester-parser)
.PHONY: tester-parser
tester-parser: build/cubcast build/cub3D | setup-npm setup-xvfb-run setup-valgrind setup-ps ## test `cubcast test` on a parser's faults
	@$(NODE_TEST) tests/tester/parser.test.js

CHECKS += $(if $(filter Linux,$(shell uname)),tester-window)
.PHONY: tester-window
tester-window: build/cubcast build/cub3D | setup-npm setup-xvfb-run ## test `cubcast test` on faults of the picture and the keys
	@$(NODE_TEST) tests/tester/window.test.js
