# This test runs the program itself.

unit-shot: build/cubcast
