# What keeps the docs true.

CHECKS += layers test-docs
.PHONY: layers test-docs screenshot tutorial

layers: ## check that includes run one way
	@tools/check-layers

test-docs: build/cubcast | setup-npm ## check the links, paths and example maps of the docs
	@$(NODE_TEST) tests/tools/docs.test.js

screenshot: build/cubcast ## redraw the README's pictures with the engine
	build/cubcast shot maps/tide-1.cub -o docs/tide.jpg --size 1120x630 --fov 80 --at 9.2,41.4,8 --hud --no-title
	build/cubcast shot maps/medina-1.cub -o docs/medina.jpg --size 1120x630 --fov 80 --at 38.2,15.5,270

tutorial: web | setup-npm setup-chromium ## build the template game in the page, with the tutorial's pictures, and play it
	@$(NODE_BIN)/playwright test -c tools/tutorial
